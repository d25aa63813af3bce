"""How few questions the adaptive method needs on invented tables, with its defaults.

Usage: bench_questions.py [RUNS [SEED]]
"""
import sys

import numpy as np

from instances import anticorrelated, sphere
from interviews import ask, claimed_chance, estimate, new_session, print_row, weighted_sum

PEOPLE = {"no errors": (0, 0), "sigma 0.02": (0.02, 0), "sigma 0.05": (0.05, 0),
          "sigma 0.11": (0.11, 0), "10% slips": (0, 0.1)}
QUESTIONS = 14


def standard(rng: np.random.Generator, runs: int) -> None:
    """The paper's 100 rows by 5 criteria: a new table and person in each run."""
    ranks = np.zeros((len(PEOPLE), QUESTIONS, runs))
    claims, covered = np.zeros((2, len(PEOPLE), runs))
    for run in range(runs):
        table, weights = sphere(rng, 100, 5), rng.dirichlet(np.ones(5))
        partition, utility = weighted_sum(table), table @ weights
        for person, (sigma, slip) in enumerate(PEOPLE.values()):
            session = new_session(rng, partition)
            for question in range(QUESTIONS):
                ask(rng, session, utility, sigma, slip)
                ranks[person, question, run] = 1 + (utility > utility[session.recommend()]).sum()
            _, low, high = np.transpose(session.weights())
            claims[person, run] = claimed_chance(session)
            covered[person, run] = ((low <= weights) & (weights <= high)).mean()
    print_row("100 by 5", list(PEOPLE))
    for question in 6, 7, 8, 9, QUESTIONS:
        print_row(f"mean rank after {question}", [estimate(r) for r in ranks[:, question - 1]])
    print_row("claimed less true hits", [estimate(x) for x in claims - (ranks[:, -1] == 1)])
    print_row("90% intervals cover", [estimate(x, 3) for x in covered])


def many_criteria(rng: np.random.Generator, runs: int) -> None:
    covered = np.zeros((len(PEOPLE), runs))
    for run in range(runs):
        table, weights = sphere(rng, 100, 40), rng.dirichlet(np.ones(40))
        partition = weighted_sum(table)
        for person, (sigma, slip) in enumerate(PEOPLE.values()):
            session = new_session(rng, partition)
            for _ in range(30):
                ask(rng, session, table @ weights, sigma / 8, slip)  # Gaps are an eighth as wide.
            _, low, high = np.transpose(session.weights())
            covered[person, run] = ((low <= weights) & (weights <= high)).mean()
    print_row("cover at 40 criteria", [estimate(x, 3) for x in covered])


def slates(rng: np.random.Generator, runs: int) -> None:
    regrets = np.zeros((2, len(PEOPLE), runs))
    for run in range(runs):
        table = sphere(rng, 100, 5)
        partition, utility = weighted_sum(table), table @ rng.dirichlet(np.ones(5))
        for kind, size in enumerate((2, 4)):
            for person, (sigma, slip) in enumerate(PEOPLE.values()):
                session = new_session(rng, partition)
                for _ in range(5):
                    ask(rng, session, utility, sigma, slip, size)
                regrets[kind, person, run] = utility.max() - utility[session.recommend()]
    print_row("regret after 5 pairs", [estimate(x, 4) for x in regrets[0]])
    print_row("regret after 5 fours", [estimate(x, 4) for x in regrets[1]])
    print_row("their ratio", [f"{x:.2f}" for x in regrets[1].mean(1) / regrets[0].mean(1)])


def large_catalogue(rng: np.random.Generator, runs: int) -> None:
    """100,000 rows by 4 and 5% slips, until the recommendation's chance reaches 0.9."""
    questions, right = [], []
    for run in range(runs):
        if run % 20 == 0:
            table = anticorrelated(rng, 100_000, 4)
            partition = weighted_sum(table)
        session, utility = new_session(rng, partition), table @ rng.random(4)
        while claimed_chance(session) < 0.9 and session.answer_count() < 100:
            ask(rng, session, utility, slip=0.05)
        questions.append(session.answer_count())
        right.append(session.recommend() == utility.argmax())
    print(f"100,000 by 4: {estimate(questions, 1)} questions, exact best in {estimate(right, 3)}")


def main(runs: int = 4000, seed: int = 1) -> None:
    rng = np.random.default_rng(seed)
    standard(rng, runs)
    many_criteria(rng, runs // 20)
    slates(rng, runs // 4)
    large_catalogue(rng, runs // 4)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
