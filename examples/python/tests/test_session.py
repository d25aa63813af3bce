import pickle

import numpy
import pytest
from pytest import approx

from polyelicit import (Analysis, Answer, ArgumentError, FormatError, MismatchError, NoAnswerError,
                        NoQueryError, Partition, Problem, Session, Stop, UnsupportedError)

METHODS = ["adaptive", "polyhedral", "minimax"]


@pytest.fixture
def partition(values):
    return Partition(Problem(values, model="weighted_sum", scale="none"))


@pytest.mark.parametrize("method", METHODS)
def test_a_session_ends_near_the_best_row(partition, interview, method):
    session = Session(partition, method=method)
    while not session.stop_reason():
        interview(session, 1)
    assert session.answer_count() > 2
    assert interview.worth[session.recommend()] > interview.worth.max() - 0.02
    assert sum(session.probabilities()) == approx(1)
    assert session.options()["method"] == method


@pytest.mark.parametrize("method", METHODS)
def test_a_pickle_goes_on_as_the_original(partition, interview, method):
    session = Session(partition, method=method, seed=5)
    session.set_available(numpy.arange(40) % 4)
    interview(session, 2)
    twin = pickle.loads(pickle.dumps(session))
    assert interview(twin, 2) == interview(session, 2)
    assert twin.probabilities() == session.probabilities()


def test_history_follows_answers_slates_and_undo(partition):
    session = Session(partition, max_questions=3)
    with pytest.raises(NoAnswerError):
        session.undo()
    session.answer(0, 1, "equal")
    session.answer(numpy.int64(2), 3, Answer.SKIP)
    slate = session.next_slate(3)
    session.answer_slate(slate, 3)
    assert session.stop_reason() is Stop.MAX_QUESTIONS
    assert session.history() == [((0, 1), Answer.EQUAL), ((2, 3), Answer.SKIP),
                                 (tuple(slate), Answer.THIRD)]
    assert session.answer_fit()[1] == 1
    session.undo()
    assert session.next_slate(3) == slate


def test_the_last_question_is_followed_by_an_exception():
    session = Session(Problem([[1, 0], [0, 1]]))
    session.answer(*session.next_query(), "skip")
    with pytest.raises(NoQueryError):
        session.next_query()


def test_results_agree_with_one_another(partition, values, interview):
    session = Session(partition)
    interview(session, 8)
    weights = session.weights()
    scores = values @ [weight.mean for weight in weights]
    assert all(weight.low < weight.mean < weight.high for weight in weights)
    assert session.score(values) == approx(scores, abs=1e-4)
    assert [row for row, _ in session.ranking()] == list(numpy.argsort(-scores))
    assert session.ranking(1) == [(session.recommend(), approx(scores.max(), abs=1e-4))]
    assert session.leaders(1)[0][1] == approx(max(session.probabilities()))
    assert session.chance_better([1, 1, 1], values[0]) == approx(1)
    assert 0 < session.expected_regret() < 0.1
    with pytest.raises(UnsupportedError):
        session.minimax_regret()


def test_regrets_of_two_rows():
    session = Session(Problem([[1, 0], [0, 3]], model="weighted_sum", scale="none"),
                      method="minimax")
    assert session.minimax_regret() == approx(1)
    assert session.max_regret(0) == approx(3)
    assert session.pairwise_regret(1, 0) == approx(1)


def test_other_tables_are_read_by_column_name(frame, interview):
    session = Session(Problem(frame, maximize=["battery", "memory"], minimize="price"))
    interview(session, 4)
    assert session.score(frame[frame.columns[::-1]]) == session.score(frame)
    for columns in (["price", "battery"], ["price", "price", "battery", "memory"]):
        with pytest.raises(ArgumentError, match="exactly one"):
            session.score(frame[columns])
    cheaper = {**frame.iloc[0], "price": frame.price.min()}
    assert session.chance_better(cheaper, frame.iloc[0]) > 0.99
    ends = session.value_curve("price", [frame.price.max(), frame.price.min()])
    assert [end.mean for end in ends] == approx([0, 1], abs=1e-5)


def test_only_available_rows_are_recommended(partition):
    session = Session(partition)
    best = session.recommend()
    session.set_available(row == (best + 1) % 40 for row in range(40))
    assert session.recommend() == (best + 1) % 40
    session.set_available(None)
    assert session.recommend() == best


def test_a_record_loads_on_an_updated_table(values):
    session = Session(Problem(values))
    session.answer(0, 1, 2)
    record = session.save()
    assert Session.load(Partition(Problem(values[1:])), record).history() == [((None, 0), 2)]
    with pytest.raises(FormatError):
        Session.load(session.partition, record[:-1])
    with pytest.raises(MismatchError):
        Session.load(Partition(Problem(values[:, :2])), record)


def test_a_closed_handle_is_refused_and_its_users_live_on(partition):
    with Session(partition) as session:
        partition.close()
        assert len(set(session.next_query())) == 2
    with pytest.raises(ArgumentError):
        session.next_query()


def test_analysis_of_two_rows():
    session = Session(Problem([[1, 0], [0, 3]], model="weighted_sum", scale="none"))
    analysis = Analysis(session, ranks=2)
    assert analysis.ranks() == 2
    assert analysis.acceptability(1).shares == approx([0.75, 0.25], abs=0.04)
    assert analysis.central_weights(0) == approx([0.875, 0.125], abs=0.02)
    assert analysis.pairwise([0, 1]).chances[0] == approx([0.5, 0.25], abs=0.04)
    assert session.contributions(1, 0) == approx([-0.5, 1.5], abs=0.05)
    assert session.reversal(1, 0) == (approx([0.75, 0.25]), approx(0.25, abs=0.03))


def test_interactions_are_a_symmetric_table(values, interview):
    session = Session(Problem(values, model="choquet"))
    interview(session, 4)
    table = numpy.array(session.interactions())
    assert table.shape == (3, 3) and table.any() and (table == table.T).all()
