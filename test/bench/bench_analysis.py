"""Rank acceptabilities beside vectorised NumPy, and the first ten places of large tables.

Usage: python3 test/bench/bench_analysis.py [DATA_DIRECTORY]
"""
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy
from built import pe
from instances import Array, anticorrelated, shop, sphere, unit_scale

ROWS, CRITERIA, DRAWS, ROUNDS = 100, 5, 10_000, 25
TARGET = 5


def with_numpy(table: Array) -> Array:
    weights = numpy.random.default_rng(1).dirichlet(numpy.ones(CRITERIA), DRAWS)
    order = numpy.argsort(weights @ -table.T, axis=1)
    order += ROWS * numpy.arange(ROWS)
    return numpy.bincount(order.ravel(), minlength=ROWS * ROWS).reshape(ROWS, ROWS) / DRAWS


def with_library(table: Array, exact_budget: int = 100_000) -> list[list[float]]:
    problem = pe.Problem(table, model="weighted_sum", scale="none")
    partition = pe.Partition(problem, exact_budget=exact_budget)
    analysis = pe.Analysis(pe.Session(partition), samples=DRAWS)
    return [analysis.acceptability(rank).shares for rank in range(ROWS)]


def seconds(work: Callable[[], object], rounds: int) -> float:
    best = float("inf")
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        best = min(best, time.perf_counter() - start)
    return best


def race_numpy() -> float:
    table = sphere(numpy.random.default_rng(1), ROWS, CRITERIA)
    if abs(with_numpy(table) - with_library(table)).max() > 0.02:
        sys.exit("the library and NumPy disagree")
    problem = pe.Problem(table, model="weighted_sum", scale="none")
    sampled = pe.Session(pe.Partition(problem, exact_budget=0))
    baseline = seconds(partial(with_numpy, table), ROUNDS)
    print(f"| Work | ms | times NumPy |\n|---|---|---|\n| NumPy | {baseline * 1e3:.2f} | 1 |")
    works: dict[str, Callable[[], object]] = {
        "`Analysis`": partial(pe.Analysis, sampled, samples=DRAWS),
        "from the table to Python lists": partial(with_library, table, exact_budget=0),
        "the same, with exact first places": partial(with_library, table),
    }
    times = [seconds(work, ROUNDS) for work in works.values()]
    for name, taken in zip(works, times):
        print(f"| {name} | {taken * 1e3:.2f} | {baseline / taken:.1f} |")
    return baseline / times[0]


def time_large_tables(data: list[str]) -> None:
    tables = {"diamonds.csv": unit_scale(shop(folder, "diamonds.csv")) for folder in data}
    tables["anticorrelated"] = anticorrelated(numpy.random.default_rng(1), 1_000_000, 4)
    print("\n| Table | rows | model | seconds |\n|---|---|---|---|")
    for name, table in tables.items():
        for model in "weighted_sum", "additive":
            session = pe.Session(pe.Problem(table, model=model))
            taken = seconds(partial(pe.Analysis, session, ranks=10), 2)
            print(f"| {name} | {len(table):,} | {model} | {taken:.3f} |")


def main(data: list[str]) -> int:
    ratio = race_numpy()
    time_large_tables(data)
    return int(ratio < TARGET)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
