"""What the benchmarks of question counts share."""
from typing import Sequence

import numpy as np

from built import pe
from instances import Array


def weighted_sum(table: Array, scale: str = "none") -> pe.Partition:
    return pe.Partition(pe.Problem(table, model="weighted_sum", scale=scale))


def new_session(rng: np.random.Generator, partition: pe.Partition) -> pe.Session:
    return pe.Session(partition, seed=int(rng.integers(1 << 30)))


def ask(rng: np.random.Generator, session: pe.Session, utility: Array, sigma: float = 0,
        slip: float = 0, size: int = 2) -> None:
    """One question, answered with Gaussian noise of `sigma` on each gap and then perhaps a slip."""
    rows = session.next_slate(size)
    chosen = int((utility[rows] + rng.normal(0, sigma / 2**0.5, len(rows))).argmax())
    if rng.random() < slip:
        chosen = (chosen + int(rng.integers(1, len(rows)))) % len(rows)
    session.answer_slate(rows, chosen + 1)


def claimed_chance(session: pe.Session) -> float:
    return dict(session.leaders(32)).get(session.recommend(), 0.0)


def estimate(values: Sequence[float] | Array, digits: int = 2) -> str:
    """A mean and its standard error."""
    error = np.std(values, ddof=1) / len(values) ** 0.5
    return f"{np.mean(values):.{digits}f} ±{error:.{digits}f}"


def print_row(label: str, cells: Sequence[str]) -> None:
    print(f"{label:26}" + "".join(f"{cell:>19}" for cell in cells), flush=True)
