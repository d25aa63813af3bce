"""The pages that --report writes."""
import re
from html.parser import HTMLParser

import pytest
from conftest import MODELS


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source = path.read_text()
        self.elements, self.text = [], ""
        self.feed(self.source)
        self.pictures = [found["aria-label"] for tag, found in self.elements if tag == "svg"]
        assert not {"script", "link", "img", "a"} & {tag for tag, _ in self.elements}
        assert not any({"src", "href", "onload"} & set(found) for _, found in self.elements)
        assert not re.search(r"\b(nan|inf)\b|url\(", self.source)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def cell_shares(self):
        cells = re.findall(r'<polygon points="([^"]*)"[^>]*><title>(.*?):', self.source)
        total = sum(area(points) for points, _ in cells)
        return {name: area(points) / total for points, name in cells}


def area(points):
    corners = [tuple(map(float, point.split(","))) for point in points.split()]
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(corners, corners[1:] + corners))) / 2


@pytest.fixture
def report(polyelicit, tmp_path):
    def write(*arguments, stdin=""):
        polyelicit(*arguments, "--report", tmp_path / "report.html", stdin=stdin)
        return Page(tmp_path / "report.html")
    return write


def test_each_cell_is_drawn_as_large_as_its_share(report, analyse, laptops):
    arguments = [*laptops, "--model", "weighted_sum"]
    shares = report("analyse", *arguments).cell_shares()
    for row in analyse(*arguments)["rows"]:
        assert shares.get(row["name"], 0) == pytest.approx(row["first_rank"], abs=0.015)


def test_a_large_table_is_drawn_under_the_additive_model(report, table):
    rest = "".join(f"x,{i % 41},{i % 43},{i % 47}\n" for i in range(3000))
    path = table("name,a,b,c\nA,99,50,50\nB,50,99,50\nC,50,50,99\n" + rest)
    shares = report("analyse", path, "--max", "a,b,c").cell_shares()
    assert shares == pytest.approx(dict.fromkeys("ABC", 1 / 3), abs=0.06)


def test_an_interviews_page_has_its_pictures_and_answers(report, laptops):
    page = report("ask", *laptops, stdin="1\nequal\nskip\n")
    assert page.pictures == ["The triangle of weights, cut into each row's cell",
                             "Chance of each place", "Weights with their intervals",
                             "Value curve of battery", "Value curve of memory",
                             "Value curve of price"]
    assert all(words in page.text for words in ["Your answers", "(equal)", "(skipped)", "$2,299"])


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("rows", ["A,1,1,1\n", "A,1,0,5\nB,0,1,5\nC,0,1,5\n"])
def test_tiny_and_flat_tables_have_a_page(report, table, model, rows):
    page = report("analyse", table("name,a,b,c\n" + rows), "--max", "a,b,c", "--model", model)
    assert "Chance of each place" in page.pictures


def test_names_stay_text(report, table):
    name, column = "<script>alert('&amp;')</script>", 'a" onload="x'
    path = table(f"name,{column},b,c\n{name},9,9,0\n</svg><img src=x>,0,0,1\n<a>,,1,1\n", "<a>.csv")
    page = report("ask", path, "--max", f"{column},b,c", stdin="1\n")
    assert name in page.text and f"Value curve of {column}" in page.pictures
    assert "left out <a> (line 4)" in page.text


def test_a_simulations_page_has_curves_and_box_plots(report):
    page = report("simulate", "--rows", 10, "--criteria", 3, "--runs", 3, "--questions", 4,
                  "--generator", "sphere")
    assert page.pictures == ["Legend", "adaptive", "polyhedral", "minimax",
                             "Rank after 4 questions: least, quartiles and most", "Legend"]
