import pickle

import pytest
from pytest import approx

from polyelicit import ContradictionError, Credal, CredalSession, Cut, Stop, Verdict


@pytest.fixture
def umbrella():
    """Action 0 is the better exactly when rain is more likely than 25%."""
    return Credal([[3, 0], [0, 1]], states=["rain", "sun"])


def test_what_an_assessment_implies(umbrella):
    umbrella.assess([{"rain": 0.8, "sun": -0.2}, [-0.5, 0.5]])
    assert umbrella.conflict() == []
    assert umbrella.previsions([1, 0]) == approx((0.2, 0.5))
    assert umbrella.implies([0.9, -0.1]) and not umbrella.implies([0.7, -0.3])
    assert umbrella.choose() == umbrella.choose("e_admissible") == [0, 1]
    assert umbrella.choose("minimax_regret") == [0]
    assert umbrella.max_regret(0) == approx(0.2)
    umbrella.assess([[0.4, -0.6]])
    assert umbrella.conflict() == [1, 2]
    with pytest.raises(ContradictionError):
        umbrella.choose()


def test_minimal_question_sets(umbrella):
    umbrella.add_questions([[0.9, -0.1], [0.7, -0.3], [-0.8, 0.2]])
    assert umbrella.search() == ([([1], 0), ([2], 1)], 0)
    assert umbrella.search(max_sets=1).cut == Cut.COUNT


def test_questions_are_worded_with_the_states_names(umbrella):
    umbrella.add_comparisons()
    umbrella.add_thresholds([0.3], both_ways=True)
    umbrella.add_random_questions(2, seed=4)
    assert umbrella.shape() == (2, 2, 0, 7)
    assert umbrella.wording([1, -1]) == "Is rain more likely than sun?"
    twin = pickle.loads(pickle.dumps(umbrella))
    assert [twin.question(index) for index in range(7)] == list(map(umbrella.question, range(7)))


def test_an_interview_settles_the_decision_and_survives_a_pickle(umbrella):
    umbrella.add_questions([[0.9, -0.1], [0.7, -0.3]])
    session = CredalSession(umbrella, rule="width")
    session.assess([0.85, -0.15])
    session = pickle.loads(pickle.dumps(session))
    assert session.next_question() == 1
    session.answer(1, "desirable")
    assert session.stop_reason() is Stop.DECIDED
    assert session.history() == [(None, Verdict.DESIRABLE), (1, Verdict.DESIRABLE)]
    result = session.result()
    session.undo()
    assert not session.stop_reason()
    assert result.choose() == pickle.loads(pickle.dumps(result)).choose() == [0]
