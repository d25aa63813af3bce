"""The partition and the paper's session, beside the NumPy baseline on the same tables.

Usage: python3 test/bench/bench_polyhedral.py
"""
import sys
import time

import numpy

import numpy_baseline
from built import pe
from instances import Array, sphere

ROWS, CRITERIA, QUESTIONS, TABLES = 100, 5, 15, 40
TARGETS = {"partition": 15, f"partition and {QUESTIONS} questions": 20}

Run = tuple[list[float], list[float]]  # the two times, then the final probabilities


def run_numpy(table: Array, worth: list[float]) -> Run:
    start = time.thread_time()
    partition = numpy_baseline.Partition(table)
    built = time.thread_time()
    session = numpy_baseline.PolyhedralSession(partition)
    for _ in range(QUESTIONS):
        first, second, _regret = session.step()
        if second is None:
            break
        session.answer(*sorted((first, second), key=lambda row: -worth[row]))
    return [built - start, time.thread_time() - start], list(session.probabilities)


def run_library(table: Array, worth: list[float]) -> Run:
    start = time.thread_time()
    problem = pe.Problem(table, model=pe.Model.WEIGHTED_SUM, scale=pe.Scale.NONE)
    partition = pe.Partition(problem, method="polyhedral")
    built = time.thread_time()
    session = pe.Session(partition, method="polyhedral", tolerance=0)
    while session.answer_count() < QUESTIONS and not session.stop_reason():
        first, second = session.next_query()
        session.answer(first, second, 1 if worth[first] > worth[second] else 2)
    return [built - start, time.thread_time() - start], session.probabilities()


def main() -> int:
    random = numpy.random.default_rng(1)
    times = []
    for _ in range(TABLES):
        table = sphere(random, ROWS, CRITERIA)
        worth = list(table @ random.dirichlet(numpy.ones(CRITERIA)))
        theirs, ours = run_numpy(table, worth), run_library(table, worth)
        if not numpy.allclose(theirs[1], ours[1], rtol=0, atol=1e-7):
            sys.exit("the library and the baseline ended with different probabilities")
        times.append((theirs[0], ours[0]))
    print(f"{'median of ' + str(TABLES) + ' tables':28} NumPy ms  library ms  ratio")
    missed = False
    for (name, target), baseline, library in zip(TARGETS.items(), *numpy.median(times, 0)):
        print(f"{name:28} {baseline * 1e3:8.1f} {library * 1e3:11.2f} {baseline / library:6.1f}")
        missed |= baseline < target * library
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
