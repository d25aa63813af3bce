"""The default method's targets for speed and memory. It fails if one is missed.

Usage: OPENBLAS_NUM_THREADS=1 bench_targets.py [MODEL...]
"""
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from doors import Table, through_c
from instances import SHAPES, sphere
from numpy_baseline import ParticleSession
from python_door import QUESTIONS, mean_seconds

ROUNDS = 3
FIXED_BUDGET = 1e6  # Bytes that a partition may take beyond three times its table.

Result = tuple[str, float, bool]  # What was measured, its figure, and whether it meets the target.


def numpy_question() -> float:
    rng = np.random.default_rng(1)
    table = sphere(rng, 100, 5)

    def interview() -> int:
        session, worth = ParticleSession(table, rng), table @ rng.dirichlet(np.ones(5))
        for _ in range(QUESTIONS):
            session.answer(*sorted(session.next_query(), key=lambda row: -float(worth[row])))
            session.recommend()
        return QUESTIONS

    return float(np.median([mean_seconds(interview) for _ in range(ROUNDS)]))


def results(model: str, folder: Path) -> Iterator[Result]:
    def measure(shape: str, rows: int, criteria: int, *features: str) -> list[float]:
        table = Table(SHAPES[shape](np.random.default_rng(1), rows, criteria), folder)
        rounds = [through_c(table, model, "adaptive", list(features)) for _ in range(ROUNDS)]
        return [min(figures.values[name] for figures in rounds) for name in features]

    start, = measure("sphere", 10, 5, "start")
    yield "10 x 5: ms to the first question (under 1)", start * 1e3, start < 1e-3

    one, two = measure("sphere", 100, 5, "one_thread", "two_threads")
    yield "100 x 5: microseconds a question", one * 1e6, True
    yield "  two threads' rate, in one thread's (1.8)", one / two, one / two >= 1.8
    if model == "weighted_sum":
        ratio = numpy_question() / one
        yield "  times as fast as NumPy (25)", ratio, ratio >= 25

    question, load, saved = measure("sphere", 100, 4, "question", "load", "saved_bytes")
    yield "100 x 4: loading 20 answers, in questions (20)", load / question, load <= 20 * question
    yield "  their saved bytes (4,096)", saved, saved < 4096

    mask, = measure("anticorrelated", 50_000, 5, "mask")
    yield "50,000 x 5: ms for a mask and the next question", mask * 1e3, True

    small = measure("anticorrelated", 100_000, 10, "first_start", "question")
    *large, floor, partition, session = measure(
        "anticorrelated", 1_000_000, 10, "first_start", "question", "pass", "partition_bytes",
        "session_bytes")
    yield "1,000,000 x 10: a question, in passes (3)", large[1] / floor, large[1] <= 3 * floor
    for name, before, after in zip(("a first start", "a question"), small, large):
        yield f"  {name}, in that of 100,000 rows (15)", after / before, after <= 15 * before
    yield "  the partition, in tables (3)", partition / 8e7, partition <= 3 * 8e7 + FIXED_BUDGET
    yield "  a session's MB (1)", session / 1e6, session < 1e6


def main(models: list[str]) -> int:
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for model in models:
            for what, figure, met in results(model, Path(folder)):
                print(f"{model:13}{what:50}{figure:9.2f}{'' if met else '  missed'}", flush=True)
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["weighted_sum", "additive"]))
