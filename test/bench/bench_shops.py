"""The additive model's loss at the default stop, for invented shoppers on real tables.

Usage: bench_shops.py DATA_FOLDER [PEOPLE [SEED]]
"""
import sys

import numpy as np

from built import pe
from instances import SHOPS, Array, shop
from interviews import ask, estimate, new_session, print_row
from tastes import FURTHER, USUAL, shopper


def serve(rng: np.random.Generator, table: Array, taste: str, people: int) -> str:
    partition = pe.Partition(pe.Problem(table, minimize=[table.shape[1] - 1]))
    losses, questions = [], []
    for _ in range(people):
        person, session = shopper(rng, table, taste), new_session(rng, partition)
        while not session.stop_reason():
            ask(rng, session, person.utility, person.sigma)
        losses.append(person.loss(session.recommend()))
        questions.append(session.answer_count())
    return f"{estimate(losses, 3)} ({np.median(questions):2.0f})"


def main(folder: str, people: int = 300, seed: int = 1) -> None:
    rng = np.random.default_rng(seed)
    tables = [shop(folder, name) for name in SHOPS]
    print_row("loss (median questions)", list(SHOPS))
    for taste in USUAL + FURTHER:
        print_row(taste, [serve(rng, table, taste, people) for table in tables])


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:])) if len(sys.argv) > 1 else sys.exit(__doc__)
