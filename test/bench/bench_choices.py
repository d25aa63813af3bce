"""Real people's choices: three of each person's are held out, and predicted from their others.

Usage: bench_choices.py DATA_FOLDER [ROUNDS]
"""
import sys
from pathlib import Path
from typing import Callable

import numpy as np
import pandas
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from built import pe
from instances import Array
from interviews import estimate, new_session, print_row, weighted_sum

Choices = NDArray[np.int64]  # A line for each choice: the rows shown, the chosen one first.


def rail_trips(folder: Path) -> tuple[Array, list[Choices]]:
    frame = pandas.read_csv(folder / "train_choices.csv")
    columns = [name + trip for trip in "12" for name in ("price", "time", "change", "comfort")]
    first = 2 * np.arange(len(frame)) + (frame["choice"] == "choice2").to_numpy()
    choices = np.c_[first, first ^ 1]
    return (-frame[columns].to_numpy(float).reshape(-1, 4),
            [choices[frame["id"] == person] for person in frame["id"].unique()])


def cars(folder: Path) -> tuple[Array, list[Choices]]:
    frame = pandas.read_csv(folder / "cars_us.csv")
    frame = frame.sort_values(["obsnum", "choice"], ascending=[True, False])
    choices, owners = np.arange(len(frame)).reshape(-1, 3), frame["id"].to_numpy()[::3]
    return (-frame[["price", "opCost", "accelTime"]].to_numpy(float),
            [choices[owners == person] for person in np.unique(owners)])


def as_clicks(session: pe.Session, rows: list[int]) -> None:
    session.answer_slate(rows, 1)


def as_pairs(session: pe.Session, rows: list[int]) -> None:
    for loser in rows[1:]:
        session.answer(rows[0], loser, 1)


def hits(scores: Array) -> float:
    """The share of choices whose chosen row has the highest score; a tie is a guess."""
    top = np.isclose(scores, scores.max(1, keepdims=True), rtol=0, atol=1e-12)
    return float((top[:, 0] / top.sum(1)).mean())


def compare(name: str, table: Array, people: list[Choices], rounds: int,
            ways: list[Callable[[pe.Session, list[int]], None]]) -> None:
    rng, partition = np.random.default_rng(1), weighted_sum(table, "range")
    scaled = (table - table.min(0)) / np.ptp(table, axis=0)
    shown = scaled[np.vstack(people)]
    logit = minimize(lambda w: -log_softmax(shown @ w, 1)[:, 0].mean(), np.ones(table.shape[1]))
    print_row(name, ["predicted", "log chance"])
    print_row("  one pooled logit", [estimate([hits(scaled[c] @ logit.x) for c in people], 3),
                                     f"{-logit.fun:.3f}"])
    for way in ways:
        shares, fits = np.zeros((2, len(people), rounds))
        for person, round_ in np.ndindex(len(people), rounds):
            choices, session = rng.permutation(people[person]), new_session(rng, partition)
            for rows in choices[3:]:
                way(session, rows.tolist())
            shares[person, round_] = hits(scaled[choices[:3]] @ np.array(session.weights())[:, 0])
            fits[person, round_] = np.log(session.answer_fit()).mean()
        print_row(f"  adaptive, {way.__name__}",
                  [estimate(shares.mean(1), 3), estimate(fits.mean(1), 3) * (way is as_clicks)])


def main(folder: str, rounds: int = 100) -> None:
    compare("rail trips, two shown", *rail_trips(Path(folder)), rounds, [as_clicks])
    compare("cars, three shown", *cars(Path(folder)), rounds // 10 + 1, [as_clicks, as_pairs])


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:])) if len(sys.argv) > 1 else sys.exit(__doc__)
