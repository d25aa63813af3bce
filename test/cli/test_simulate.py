"""The paper's experiments, at a small size."""
import json

import pytest

SMALL = ["--rows", 20, "--criteria", 3, "--questions", 8]


@pytest.fixture
def simulate(polyelicit):
    return lambda *options: json.loads(polyelicit("simulate", *SMALL, *options, "--json").stdout)


def test_every_method_learns_on_both_generators(simulate):
    found = simulate("--runs", 30, "--noise", "0,1")["experiments"]
    assert [(each["generator"], each["model"]) for each in found] == [("sphere", "weighted_sum"),
                                                                      ("lorenz", "owa")]
    for experiment in found:
        faultless, erratic = experiment["series"][::2], experiment["series"][1::2]
        assert [each["method"] for each in faultless] == ["adaptive", "polyhedral", "minimax"]
        for good, bad in zip(faultless, erratic):
            assert len(good["mean_rank"]) == len(good["standard_error"]) == 9
            assert good["mean_rank"][0] == bad["mean_rank"][0] > good["mean_rank"][-1]
            assert good["mean_rank"][-1] < bad["mean_rank"][-1]
            assert good["wrong_answers"] == 0 and 0.3 < bad["wrong_answers"] < 0.6


def test_the_seed_decides_the_run(simulate):
    options = ["--runs", 5, "--generator", "ratings", "--method", "adaptive", "--slips", 0.2]
    assert simulate(*options) == simulate(*options) != simulate(*options, "--seed", 2)


def test_the_table_shows_the_same_figures(polyelicit, simulate):
    options = ["--runs", 5, "--generator", "sphere", "--method", "polyhedral", "--noise", 0.1]
    series, = simulate(*options)["experiments"][0]["series"]
    figures = f"8  {series['mean_rank'][8]:.2f} ± {series['standard_error'][8]:.2f}\n"
    assert figures in polyelicit("simulate", *SMALL, *options).stdout


@pytest.mark.parametrize("options, words", [
    (["--criteria", 9], "at most 8 criteria"),
    (["--noise", "0,-1"], 'not "-1"'),
    (["--method", "adaptive,best"], 'not "best"'),
    (["--runs", 0], "--runs takes a whole number"),
    (["--rows", 20000000, "--criteria", 200, "--generator", "sphere"], "past the limit"),
])
def test_a_bad_experiment_is_refused_before_it_starts(refusal, options, words):
    assert words in refusal("simulate", *options)
