"""polyelicit credal, and simulate credal, end to end."""
import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HARVEST = ROOT / "examples/data/harvest.json"
CASES = json.loads((ROOT / "test/fixtures/credal_cases.json").read_text())
CASE = {case["name"]: case for case in CASES}
SMALL = '{"states": ["a", "b"], "actions": {"x": [1, 0], "y": [0, 1]}%s}'


@pytest.fixture
def problem(table):
    return lambda content: table(json.dumps(content) if isinstance(content, dict) else content,
                                 "problem.json")


@pytest.fixture
def analysis(polyelicit):
    return lambda *arguments: json.loads(polyelicit("credal", *arguments, "--json").stdout)


@pytest.mark.parametrize("name", CASE)
def test_cases(analysis, problem, name):
    found, expected = analysis(problem(CASE[name])), CASE[name]["expected"]
    for key in "coherent", "minimal_sets", "maximal":
        assert found[key] == expected[key]
    assert list(found["previsions"]) == list(expected["previsions"])
    for action, bounds in expected["previsions"].items():
        assert found["previsions"][action] == pytest.approx(bounds, abs=1e-12)
    assert found["cut_by"] == []


@pytest.mark.parametrize("name, words", [
    ("troffaes-coin", "the best action may be d1, d2, d3 or d5"),
    ("troffaes-coin", "It is d1, given a yes to:\n    2  Is heads more likely than about 66.6667%"),
    ("incoherent-cycle", "assessment[2]  Is c more likely than a?"),
    ("already-decided", "Settled: x beats every other action."),
    ("undecidable", "No yes to these questions can settle it."),
])
def test_text(polyelicit, problem, name, words):
    assert words in polyelicit("credal", problem(CASE[name])).stdout


def test_caps_say_that_they_cut(polyelicit, analysis):
    whole = analysis(HARVEST)["minimal_sets"]
    for option in "max-sets", "max-size":
        part = analysis(HARVEST, f"--{option}", 1)
        assert part["cut_by"] == [option]
        assert 0 < len(part["minimal_sets"]) < len(whole)
        assert part["minimal_sets"] == whole[:len(part["minimal_sets"])]
        assert f"raise --{option}" in polyelicit("credal", HARVEST, f"--{option}", 1).stdout


def test_generated_questions_go_both_ways(analysis, problem):
    found = analysis(problem(SMALL % ""), "--compare", "--levels", "0.3")
    assert found["wording"][:3] == ["Is a more likely than b?", "Is b more likely than a?",
                                    "Is a more likely than 30%?"]
    assert {"questions": [3], "action": "y"} in found["minimal_sets"]


def test_a_byte_order_mark_is_ordinary_and_names_stay_text(polyelicit, problem):
    text = '\ufeff{"states": ["é\\u001b[2J", "%s"], "actions": {"x": [1, 0], "%n": [0, 1]}}\r\n'
    shown = polyelicit("credal", problem(text), "--compare").stdout
    assert "more likely than %s?" in shown and "x or %n" in shown and "\x1b" not in shown


def test_twins_are_kept_with_a_warning(polyelicit, problem):
    done = polyelicit("credal", problem((SMALL % "").replace("[0, 1]", "[1, 0]")), "--json")
    assert json.loads(done.stdout)["maximal"] == ["x", "y"]
    assert "x and y have the same payoffs" in done.stderr


@pytest.mark.parametrize("text, words", [
    ("", "line 1"),
    ("[]", "must hold one problem"),
    ('{\n"states": ["a",]}', "line 2, column 16"),
    (b'{"states": ["\xe9"]}', "UTF-8"),
    ((SMALL % "").encode("utf-16"), "UTF-"),
    (SMALL % ',\n"questions": [[NaN, 1]]', "line 2, column 18: not valid JSON: invalid token"),
    (SMALL % ', "questions": [[1e999, 1]]', "overflow"),
    (SMALL % ', "questions": [[1e200, 1]]', "question 0"),
    ((SMALL % "").replace('"y"', '"x"'), "duplicate object key near '\"x\"'"),
    ((SMALL % "").replace('"b"', '"a"'), 'states[0] and states[1] are both "a"'),
    ((SMALL % "").replace('"b"', "2"), "states[1] is a number"),
    ((SMALL % "").replace("[0, 1]", "[0]"), 'actions["y"] has 1 value, but there are 2 states'),
    (SMALL % ', "assessment": [[1, -1], [1, 2, 3]]', "assessment[1] has 3 values"),
    (SMALL % ', "assessment": [1, -1]', "assessment[0] is a number"),
    (SMALL % ', "assessment": {}', '"assessment" is an object'),
    (SMALL % ', "questions": [[1, "2"]]', "questions[0][1] is text"),
    (SMALL % ', "asessment": []', 'unknown key "asessment", and no "assessment"'),
    ('{"states": ["a"]}', '"actions" is missing'),
    ('{"states": [], "actions": {}}', '"states" is empty'),
    (json.dumps({"states": list(map(str, range(65)))}), "65 entries; the limit is 64"),
])
def test_bad_files_are_refused_by_place(refusal, problem, text, words):
    message = refusal("credal", problem(text))
    assert "problem.json" in message and words in message


@pytest.mark.parametrize("arguments, words", [
    (["--ask", "--json"], "not both"),
    (["--rule", "vote"], "need --ask"),
    (["--ask", "--rule", "best"], "vote, semi, width or random"),
    (["--levels", "30"], "levels"),
    (["--levels", "0"], "strictly between"),
    (["--max-sets", "0"], "--max-sets"),
    (["--random", "5000"], "4096 questions"),
    (["--ask", "--session", HARVEST], "harvest.json"),
])
def test_bad_arguments_are_refused(refusal, arguments, words):
    assert words in refusal("credal", HARVEST, *arguments)


def test_an_interview_takes_every_reply(polyelicit, problem):
    path = problem(SMALL % ', "questions": [[1, -1]]')
    done = polyelicit("credal", path, "--ask", stdin="undo\nwhat\n No \r\n")
    assert "1. Is a more likely than b?" in done.stdout and "Settled: y" in done.stdout
    assert "no answer to undo" in done.stderr and "please type" in done.stderr
    assert "Settled: x" in polyelicit("credal", path, "--ask", stdin="y").stdout
    assert "No question that is left" in polyelicit("credal", path, "--ask", stdin="?\n").stdout
    assert "Not settled" in polyelicit("credal", path, "--ask").stdout


def test_an_interview_needs_coherence(refusal, problem):
    assert "coherent" in refusal("credal", problem(CASE["incoherent-cycle"]), "--ask")


def test_a_saved_interview_ends_as_an_unbroken_one(polyelicit, refusal, tmp_path):
    path, asking = tmp_path / "saved", ["credal", HARVEST, "--ask", "--compare"]
    whole = polyelicit(*asking, stdin="s\n" + "n\n" * 20).stdout
    polyelicit(*asking, "--session", path, stdin="s\ny\nu\nq\n")
    resumed = polyelicit(*asking, "--session", path, stdin="n\n" * 20).stdout
    assert "1 saved answer" in resumed and whole.endswith(resumed[resumed.index("\n2. "):])
    path.write_text("notes")
    assert "saved" in refusal(*asking, "--session", path)
    assert path.read_text() == "notes"


def test_the_experiment(polyelicit, refusal):
    shape = ["simulate", "credal", "--states", 4, "--questions", 30]
    found = json.loads(polyelicit(*shape, "--runs", 1000, "--rule", "width,clairvoyant",
                                  "--json").stdout)
    assert found["undecidable_share"] == pytest.approx(301 / 1301)
    assert found["rules"]["clairvoyant"]["questions"] == pytest.approx(1.39, abs=0.005)
    assert "vote" in polyelicit(*shape, "--runs", 5).stdout
    assert "too few" in refusal("simulate", "credal", "--states", 2)
    assert "none of" in refusal(*shape, "--imprecision", 1, "--runs", 1)


def test_a_session_is_refused_for_other_states(polyelicit, refusal, table, tmp_path):
    def problem(*states):
        return table(json.dumps({"states": states, "actions": {"a": [3, 0], "b": [0, 1]}}))

    interview = ["--ask", "--compare", "--session", tmp_path / "mine"]
    polyelicit("credal", problem("dry", "wet"), *interview, stdin="y\n")
    saved = (tmp_path / "mine").read_bytes()
    message = refusal("credal", problem("wet", "dry"), *interview)
    assert 'saved for the states "dry", "wet"' in message
    assert (tmp_path / "mine").read_bytes() == saved
