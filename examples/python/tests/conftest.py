import numpy
import pandas
import pytest


@pytest.fixture
def values():
    """Forty invented rows, none of which dominates another."""
    return numpy.sqrt(numpy.random.default_rng(7).dirichlet(numpy.ones(3), 40))


@pytest.fixture
def frame(values):
    return pandas.DataFrame({
        "name": [f"laptop {row}" for row in range(len(values))],
        "price": 2000 - 1500 * values[:, 0],
        "battery": 20 * values[:, 1],
        "memory": 64 * values[:, 2],
    })


@pytest.fixture
def interview(values):
    """Answers for a person with fixed weights, and gives the pairs that were asked."""
    worth = values @ [0.5, 0.2, 0.3]

    def run(session, count):
        asked = []
        for _ in range(count):
            first, second = session.next_query()
            session.answer(first, second, 1 if worth[first] > worth[second] else 2)
            asked.append((first, second))
        return asked

    run.worth = worth
    return run
