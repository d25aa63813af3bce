import copy
import pickle

import numpy
import pytest
from pytest import approx

from polyelicit import (ArgumentError, EmptyRegionError, Options, Partition, Problem, Session,
                        UnsupportedError)


def plain(table, **arguments):
    return Problem(table, model="weighted_sum", scale="none", **arguments)


def test_every_kind_of_table_asks_the_same_questions(frame, interview):
    names = ["price", "battery", "memory"]
    numbers = frame[names].to_numpy()
    problems = [
        Problem(frame, maximize=["memory", "battery"], minimize=["price"]),
        Problem(frame.set_index("name"), minimize="price"),
        Problem(frame.astype(str).to_dict("records"), maximize=names[1:], minimize="price"),
        Problem(frame.to_numpy(), maximize=[2, 3], minimize=[1]),
        Problem(numbers, minimize=[0], model="additive"),
        Problem(numpy.asfortranarray(numbers), columns=names, minimize="price"),
        Problem(numbers.tolist(), minimize=[0]),
    ]
    asked = [interview(Session(problem), 4) for problem in problems]
    assert asked == [asked[0]] * len(problems)
    assert problems[0].criteria == tuple(names)


@pytest.mark.parametrize("table, arguments, words", [
    ([[1, 2], [3]], {}, "row 1 has 1 values"),
    ([[1, 2], [3, "dear"]], {}, "row 1 has no number in column 1"),
    ([{"a": 1, "b": 2}, {"a": 3}], {}, "row 1 has no number in column 'b'"),
    (numpy.array([[1, 2], [numpy.nan, 0]]), {}, "row 1 has no number in column 0"),
    (numpy.array([[1, 2], [0, numpy.inf]]), {"maximize": [1]}, "row 1 has no number in column 1"),
    ("flats.csv", {}, "not a file's name"),
    (numpy.ones((2, 3)), {"columns": "ab"}, "row 0 has 3 values"),
    (numpy.ones(3), {}, "two dimensions"),
    ([], {}, "row"),
    ([[1, 2]], {"minimize": ["price"]}, "'price' must name exactly one"),
    ([[1, 2]], {"maximize": [0], "minimize": [0]}, "in both"),
    ([[1, 2]], {"model": "linear"}, "choose from weighted_sum"),
])
def test_a_bad_table_is_refused_with_its_cause(table, arguments, words):
    with pytest.raises(ArgumentError, match=words):
        Problem(table, **arguments)


def test_a_text_column_is_named(frame):
    with pytest.raises(ValueError, match="column 'name'"):
        Problem(frame)


def test_a_gap_is_named_by_the_tables_own_column(frame):
    with pytest.raises(ArgumentError, match="row 2 has no number in column 'memory'"):
        Problem(frame.assign(memory=frame.memory.mask(frame.index == 2)), maximize="memory")


def test_a_table_is_not_taken_for_a_problem(frame):
    with pytest.raises(TypeError, match="expected a Problem, not a DataFrame"):
        Session(frame)


def test_cells_of_two_rows():
    partition = Partition(plain([[1, 0], [0, 3], [1, 0]]))
    assert partition.prior() == approx([0.125, 0.75, 0.125])
    assert partition.prior_error() == 0
    assert partition.representative(2) == 0
    assert partition.centroid(0) == approx([0.875, 0.125])
    numpy.testing.assert_allclose(sorted(partition.vertices(0)), [[0.75, 0.25], [1, 0]], atol=1e-9)
    assert partition.max_regret(0, 1, cell=1) == approx(3)


@pytest.mark.parametrize("step, share", [
    (lambda problem: problem.add_constraint([1, 0], lower=0.5), 0.5),
    (lambda problem: problem.add_constraint({"b": 1}, upper=0.5), 0.5),
    (lambda problem: problem.order_weights("a", "b"), 0.5),
    (lambda problem: problem.bound_weight("a", 0.6), 0.625),
    (lambda problem: problem.bound_ratio("a", "b", 1, 4), 1 / 6),
    (lambda problem: problem.set_range("b", 0, 3), 0.5),
    (lambda problem: problem.set_direction("b", "minimize"), 1),
])
def test_each_step_reaches_the_library_and_survives_a_pickle(step, share):
    problem = plain([[1, 0], [0, 3]], columns="ab")
    step(problem)
    for partition in (Partition(problem), Partition(pickle.loads(pickle.dumps(problem)))):
        assert partition.prior()[0] == approx(share)


def test_a_pickled_partition_is_untouched_by_later_changes():
    table = numpy.array([[1.0, 0], [0, 3]])
    problem = plain(table)
    partition = Partition(problem)
    table[1, 1] = 1
    problem.bound_weight(0, 0.6)
    assert pickle.loads(pickle.dumps(partition)).prior() == approx([0.25, 0.75])


def test_failures_are_exceptions_with_the_librarys_message():
    problem = plain([[1, 0], [0, 1]])
    with pytest.raises(UnsupportedError):
        problem.set_importance(0, 2)
    problem.bound_weight(0, 0.6)
    problem.bound_weight(1, 0.6)
    with pytest.raises(EmptyRegionError, match="constraint 1"):
        Partition(problem)


def test_progress_is_reported_and_cancels_by_raising(values):
    shares = []
    Partition(Problem(values), progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == 1
    with pytest.raises(ZeroDivisionError):
        Partition(Problem(values), progress=lambda done: 1 / 0)


def test_options_keep_their_types():
    options = Options(seed=numpy.int64(9), delta=0.9, method="minimax", allow_repeats=True)
    assert [options[name] for name in ("seed", "delta", "method", "allow_repeats")] == \
        [9, 0.9, "minimax", 1]
    with pytest.raises(ArgumentError, match="no option 'sead'"):
        options["sead"]
    with pytest.raises(ArgumentError, match="64-bit"):
        options["seed"] = 2 ** 64
    with pytest.raises(TypeError, match="neither copied"):
        copy.copy(options)
