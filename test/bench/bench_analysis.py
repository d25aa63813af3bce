"""Rank acceptabilities beside vectorised NumPy, and the first ten places of large tables.

Usage: python3 test/bench/bench_analysis.py BUILD_DIRECTORY [DATA_DIRECTORY]
"""
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy
from instances import Array, anticorrelated, shop, sphere, unit_scale

ROWS, CRITERIA, DRAWS, ROUNDS = 100, 5, 10_000, 25
TARGET = 5


def with_numpy(table: Array) -> Array:
    weights = numpy.random.default_rng(1).dirichlet(numpy.ones(CRITERIA), DRAWS)
    order = numpy.argsort(weights @ -table.T, axis=1)
    order += ROWS * numpy.arange(ROWS)
    return numpy.bincount(order.ravel(), minlength=ROWS * ROWS).reshape(ROWS, ROWS) / DRAWS


def with_library(table: Array, exact_budget: int = 100_000) -> list[list[float]]:
    from polyelicit import Analysis, Partition, Problem, Session

    problem = Problem(table, model="weighted_sum", scale="none")
    analysis = Analysis(Session(Partition(problem, exact_budget=exact_budget)), samples=DRAWS)
    return [analysis.acceptability(rank).shares for rank in range(ROWS)]


def seconds(work: Callable[[], object], rounds: int) -> float:
    best = float("inf")
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        best = min(best, time.perf_counter() - start)
    return best


def race_numpy() -> float:
    from polyelicit import Analysis, Partition, Problem, Session

    table = sphere(numpy.random.default_rng(1), ROWS, CRITERIA)
    if abs(with_numpy(table) - with_library(table)).max() > 0.02:
        sys.exit("the library and NumPy disagree")
    problem = Problem(table, model="weighted_sum", scale="none")
    sampled = Session(Partition(problem, exact_budget=0))
    baseline = seconds(partial(with_numpy, table), ROUNDS)
    print(f"| Work | ms | times NumPy |\n|---|---|---|\n| NumPy | {baseline * 1e3:.2f} | 1 |")
    works: dict[str, Callable[[], object]] = {
        "`Analysis`": partial(Analysis, sampled, samples=DRAWS),
        "from the table to Python lists": partial(with_library, table, exact_budget=0),
        "the same, with exact first places": partial(with_library, table),
    }
    times = [seconds(work, ROUNDS) for work in works.values()]
    for name, taken in zip(works, times):
        print(f"| {name} | {taken * 1e3:.2f} | {baseline / taken:.1f} |")
    return baseline / times[0]


def time_large_tables(data: list[str]) -> None:
    from polyelicit import Analysis, Problem, Session

    tables = {"diamonds.csv": unit_scale(shop(folder, "diamonds.csv")) for folder in data}
    tables["anticorrelated"] = anticorrelated(numpy.random.default_rng(1), 1_000_000, 4)
    print("\n| Table | rows | model | seconds |\n|---|---|---|---|")
    for name, table in tables.items():
        for model in "weighted_sum", "additive":
            taken = seconds(partial(Analysis, Session(Problem(table, model=model)), ranks=10), 2)
            print(f"| {name} | {len(table):,} | {model} | {taken:.3f} |")


def main(build: Path, data: list[str]) -> int:
    os.environ["POLYELICIT_LIBRARY"] = str(build / "lib/libpolyelicit.so")
    sys.path.insert(0, str(Path(__file__).parents[2] / "examples/python"))
    ratio = race_numpy()
    time_large_tables(data)
    return int(ratio < TARGET)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]) if len(sys.argv) in (2, 3) else __doc__)
