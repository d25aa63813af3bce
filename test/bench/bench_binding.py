"""What a question costs through Python, beside the same question from C.

Usage: python3 test/bench/bench_binding.py
"""
import subprocess
import sys
import time

import numpy

from built import BUILD, pe

ROWS, CRITERIA, QUESTIONS, PEOPLE, ROUNDS = 100, 5, 15, 100, 9
TARGET = 1.25


def through_python(table: list[list[float]], people: list[list[float]],
                   model: int) -> tuple[float, int]:
    partition = pe.Partition(pe.Problem(table, model=pe.Model(model)))
    seconds, total = 0.0, 0
    for worth in people:
        with pe.Session(partition) as session:
            start = time.perf_counter()
            for _ in range(QUESTIONS):
                first, second = session.next_query()
                session.answer(first, second, 1 if worth[first] > worth[second] else 2)
                session.stop_reason()
                total += first + second
            seconds += time.perf_counter() - start
    return seconds / (PEOPLE * QUESTIONS), total


def from_c(numbers: bytes, model: int) -> tuple[float, int]:
    seconds, total = subprocess.check_output([BUILD / "test/bench_binding", str(model)],
                                             input=numbers).split()
    return float(seconds), int(total)


def main() -> int:
    random = numpy.random.default_rng(1)
    table = numpy.sqrt(random.dirichlet(numpy.ones(CRITERIA), ROWS))
    people = random.dirichlet(numpy.ones(CRITERIA), PEOPLE) @ table.T
    worst = 0.0
    print("model          C us  Python us  ratio")
    for name, model in ("weighted_sum", 0), ("additive", 2):
        rounds = [(from_c(table.tobytes() + people.tobytes(), model),
                   through_python(table.tolist(), people.tolist(), model)) for _ in range(ROUNDS)]
        c, c_rows = min(timing for timing, _ in rounds)
        python, python_rows = min(timing for _, timing in rounds)
        if c_rows != python_rows:
            sys.exit("C and Python asked different questions")
        print(f"{name:12} {c * 1e6:6.1f} {python * 1e6:10.1f} {python / c:6.2f}")
        worst = max(worst, python / c)
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
