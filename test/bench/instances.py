"""Tables and invented people for the benchmarks."""
from __future__ import annotations

import csv
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

GRADES = {
    "cut": ["Fair", "Good", "Very Good", "Premium", "Ideal"],
    "color": list("JIHGFED"),
    "clarity": "I1 SI2 SI1 VS2 VS1 VVS2 VVS1 IF".split(),
}
SHOPS = {  # the last criterion is the price; the others are gains
    "diamonds.csv": ["carat", "cut", "color", "clarity", "price"],
    "Sacramento.csv": ["beds", "baths", "sqft", "price"],
    "gtcars.csv": ["hp", "trq", "mpg_h", "msrp"],
}


def sphere(rng: np.random.Generator, rows: int, criteria: int) -> Array:
    """The paper's weighted-sum instance: every row is best for some weights."""
    table: Array = np.sqrt(rng.dirichlet(np.ones(criteria), rows))
    return table


def anticorrelated(rng: np.random.Generator, rows: int, criteria: int) -> Array:
    """Uniform rows thinned to a band around a mean of one half: good here means poor there."""
    table = np.empty((0, criteria))
    while len(table) < rows:
        drawn = rng.random((2 * rows, criteria))
        offset = (drawn.sum(1) - criteria / 2) / (0.092 * np.sqrt(criteria))
        table = np.vstack([table, drawn[rng.random(len(drawn)) < np.exp(-offset * offset / 2)]])
    return table[:rows]


def independent(rng: np.random.Generator, rows: int, criteria: int) -> Array:
    return rng.random((rows, criteria))


def correlated(rng: np.random.Generator, rows: int, criteria: int) -> Array:
    return 0.7 * rng.random((rows, 1)) + 0.3 * rng.random((rows, criteria))


def ratings(rng: np.random.Generator, rows: int, criteria: int) -> Array:
    """Whole numbers from 1 to 5, the middle ones most often."""
    return 1.0 + rng.binomial(4, 0.5, (rows, criteria))


SHAPES = {shape.__name__: shape
          for shape in (independent, correlated, anticorrelated, ratings, sphere)}


def prefers_first(rng: np.random.Generator, first: float, second: float,
                  sigma: float = 0.0, slip: float = 0.0) -> bool:
    """One answer from two utilities: Gaussian noise on the gap, then a random slip."""
    return bool(first - second + sigma * rng.normal() >= 0) ^ bool(rng.random() < slip)


def shop(folder: str | Path, name: str) -> Array:
    """The complete rows of one of SHOPS, in its own units."""
    columns = SHOPS[name]
    with open(Path(folder) / name, newline="", encoding="utf-8") as file:
        rows = [[row[column] for column in columns] for row in csv.DictReader(file)]
    return np.array([
        [GRADES[column].index(text) if column in GRADES else float(text)
         for column, text in zip(columns, row)]
        for row in rows if not {"", "NA"} & set(row)
    ])


def unit_scale(table: Array) -> Array:
    """A shop's columns from 0 at their worst to 1 at their best."""
    gains = table * np.append(np.ones(table.shape[1] - 1), -1)
    scaled: Array = (gains - gains.min(0)) / np.ptp(gains, axis=0)
    return scaled


class Shopper:
    """An invented taste over a shop: 'linear', 'diminishing' returns, or a 'budget' cap."""

    def __init__(self, rng: np.random.Generator, table: Array, taste: str) -> None:
        criteria, price, value = table.shape[1], table[:, -1], unit_scale(table)
        weights = rng.dirichlet(np.full(criteria, 1 if taste == "linear" else 3))
        affordable = np.ones(len(table), bool)
        if taste != "linear":
            for gain in value.T[:-1]:
                gain[:] = 1 - np.exp(-rng.uniform(1, 3) / 1.5 * gain / gain.mean())
            value[:, -1] = -((price / np.quantile(price, 0.9)) ** rng.uniform(1, 1.5))
            value[:, :-1] /= np.diff(np.quantile(value[:, :-1], [0.05, 0.95], axis=0), axis=0)
        if taste == "budget":
            cap = np.quantile(price, rng.uniform(0.2, 0.7))
            weights[-1] *= 0.25
            affordable = price <= cap
        self.utility: Array = value @ weights
        self.sigma = 0.2 * float(self.utility[affordable].std())
        self.median = float(np.median(self.utility[affordable]))
        if taste == "budget":
            self.utility -= np.maximum(price / cap - 1, 0) * 100 * self.sigma

    def loss(self, row: int) -> float:
        """0 for this person's best row, 1 for a median row or worse."""
        best = self.utility.max()
        return min(1.0, float((best - self.utility[row]) / (best - self.median)))
