"""Acceptability analysis, on tables whose results can be worked out by hand."""
import csv
import io
import re

import pytest
from pytest import approx

LINEAR = ["--model", "weighted_sum"]


@pytest.fixture
def corners(table):
    """With weight w on a, A is worth w, B 1 - w, and C 0.6: C wins from 0.4 to 0.6."""
    return [table("name,a,b\nA,10,30\nB,0,10\nC,6,18\nD,0,30\n"), "--max", "a", "--min", "b"]


def shares(found):
    return [row["first_rank"] for row in found["rows"]]


def test_places_central_weights_and_duels(analyse, corners):
    found = analyse(*corners, *LINEAR)
    assert [row["name"] for row in found["rows"]] == ["A", "B", "C", "D"]
    assert shares(found) == approx([0.4, 0.4, 0.2, 0], abs=0.02)
    a, _, c, d = found["rows"]
    assert a["ranks"] == approx([0.4, 0.1, 0.5, 0], abs=0.02)
    assert c["ranks"] == approx([0.2, 0.8, 0, 0], abs=0.02)
    assert a["central_weights"] == approx([0.8, 0.2], abs=0.01) and d["central_weights"] is None
    duels = found["pairwise"]
    assert duels["chances"][duels["rows"].index(2)][duels["rows"].index(0)] == approx(0.6, abs=0.02)


def test_the_explanation_against_a_named_row(analyse, refusal, corners):
    found = analyse(*corners, *LINEAR, "--against", "b")
    assert found["recommendation"]["name"] == "C" and found["explanation"]["rival"]["name"] == "B"
    assert found["recommendation"]["chance"] == found["rows"][2]["first_rank"]
    assert found["explanation"]["contributions"] == approx([0.3, -0.2], abs=0.02)
    assert found["explanation"]["reversing_weights"] == approx([0.4, 0.6], abs=1e-4)
    assert "no rival" in refusal("analyse", *corners, "--against", "E")


@pytest.mark.parametrize("options, expected", [
    ([*LINEAR, "--weights", "a>=b"], [0.8, 0, 0.2, 0]),
    ([*LINEAR, "--weights", "b>=2*a"], [0, 1, 0, 0]),
    ([*LINEAR, "--weights", "a>=30%", "--weights", "a/b<=1"], [0, 0.5, 0.5, 0]),
    ([*LINEAR, "--weights", "a=b"], [0, 0, 1, 0]),
    ([*LINEAR, "--scale", "none"], [0.25, 4 / 7, 5 / 28, 0]),
    ([*LINEAR, "--where", "name!=C"], [0.5, 0.5, 0]),
    (["--model", "owa"], [0, 0, 1, 0]),
    (["--model", "free_owa", "--weights", "worst2>=0.7"], [0.5, 0.5, 0, 0]),
])
def test_options_move_the_shares(analyse, corners, options, expected):
    assert shares(analyse(*corners, *options)) == approx(expected, abs=0.02)


def test_importances_tilt_wowa(analyse, corners):
    a, b, *_ = shares(analyse(*corners, "--model", "wowa", "--importance", "a=9"))
    assert a > 0.5 and b == 0


def test_the_readable_form_agrees_with_the_json(polyelicit, analyse, corners):
    text = polyelicit("analyse", *corners, *LINEAR).stdout
    assert re.search(r"\n  C +(19|20|21)% +(79|80|81)% +0% +0%\n", text)
    assert f"Recommendation: {analyse(*corners, *LINEAR)['recommendation']['name']}\n" in text


def test_a_large_table_keeps_only_its_first_places(analyse, table):
    path = table("a,b\n" + "".join(f"{i},{(i * 37) % 1000}\n" for i in range(1000)))
    assert len(analyse(path, "--max", "a,b")["rows"][0]["ranks"]) == 5
    found = analyse(path, "--max", "a,b", "--top", 2, "--list", 3, "--samples", 2000)
    assert len(found["rows"]) == 1000 and len(found["rows"][0]["ranks"]) == 2
    assert len(found["pairwise"]["rows"]) == 3 and sum(shares(found)) == approx(1)


def test_csv_holds_the_same_numbers_and_no_formula(polyelicit, analyse, table):
    path = table('name,a,b\n=1+1,1,0\n"@x, ""y""",0,1\n" -2",0.6,0.6\n+A\x1b,0,0\n')
    text = polyelicit("analyse", path, "--max", "a,b", "--csv").stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    found = analyse(path, "--max", "a,b")
    assert [row["name"] for row in rows] == ["'=1+1", "'@x, \"y\"", "'-2", "'+A\ufffd"]
    assert [row["name"] for row in found["rows"]] == ["=1+1", '@x, "y"', "-2", "+A\x1b"]
    assert [float(row["first_rank"]) for row in rows] == approx(shares(found))
    assert float(rows[0]["central_a"]) == approx(found["rows"][0]["central_weights"][0])
    assert float(rows[3]["rank_4"]) == 1 and rows[3]["central_a"] == ""


def test_a_spreadsheets_export_gives_the_clean_files_result(polyelicit, table):
    clean = table("name,size,price\nÄ,1.5,1200\nB,2.25,2950.5\nC,2,1800\n")
    saved = table("\ufeffsep=;\r\nOffers;;\r\n;;\r\nName;SIZE;Price\r\nÄ;1,5;1.200 €\r\n"
                  "B;2,25;2.950,50 €\r\nGone;n/a;1 €\r\nC;2;1.800 €\r\n", "saved.csv")
    runs = [polyelicit("analyse", path, "--max", "size", "--min", "price", "--json")
            for path in (clean, saved)]
    assert runs[0].stdout == runs[1].stdout
    assert runs[1].stderr == "polyelicit: left out Gone (line 7), which has no SIZE\n"


def test_a_table_may_come_from_a_pipe(polyelicit):
    done = polyelicit("analyse", "/dev/stdin", "--max", "a", stdin="a\n" + "1\n" * 40000 + "2\n")
    assert "Recommendation: row 40001" in done.stdout


def test_other_encodings_and_missing_sessions_are_refused(refusal, table, corners):
    for encoding in ["utf-16", "utf-16-le", "cp1252"]:
        path = table("name,a\nCafé,1\n".encode(encoding), "other.csv")
        assert "UTF-8" in refusal("analyse", path, "--max", "a")
    assert "No such file" in refusal("analyse", *corners, "--session", "none.session")


def test_it_says_why_a_likelier_row_is_not_recommended(polyelicit, table):
    def told(middle):
        path = table(f"name,a,b\nA,1,0\nB,0,1\nC,{middle},{middle}\n")
        return polyelicit("analyse", path, "--max", "a,b", *LINEAR).stdout

    assert "Recommendation: C" in told(0.55) and "has a higher chance" in told(0.55)
    assert "Recommendation: C" in told(0.9) and "has a higher chance" not in told(0.9)
