"""More invented tastes over a shop, lest the additive model fit only the usual three."""
import numpy as np

from instances import Array, Shopper, unit_scale

USUAL = ("linear", "diminishing", "budget")
FURTHER = ("must-have", "s-shaped", "prestige", "logarithmic", "single-minded", "balanced")


def _standardised(values: Array) -> Array:
    low, middle, high = np.quantile(values, [0.05, 0.5, 0.95], axis=0)
    return np.asarray((values - middle) / (high - low))


def _utility(rng: np.random.Generator, table: Array, taste: str) -> Array:
    criteria = table.shape[1]
    value = _standardised(unit_scale(table))
    weights = rng.dirichlet(np.full(criteria, 0.3 if taste == "single-minded" else 3))
    special = rng.integers(criteria - 1)
    if taste == "s-shaped":
        value = np.tanh((value - rng.normal(0, 0.2, criteria)) * rng.uniform(2, 6, criteria))
    elif taste == "logarithmic":
        value = _standardised(np.log1p(table) * np.r_[np.ones(criteria - 1), -1])
    else:
        value = np.minimum(value, 0.7 + 0.1 * value)
    if taste == "must-have":
        needed = np.quantile(value[:, special], rng.uniform(0.3, 0.85))
        value[:, special] = 0.2 * value[:, special] + 2 * (value[:, special] >= needed)
    elif taste == "prestige":
        value[:, special] = np.exp(2 * value[:, special]) / 2
    elif taste == "balanced":  # Not additive: a weak point spoils the rest.
        return np.asarray(value @ weights + value.min(1) / 2)
    return np.asarray(value @ weights)


class FurtherShopper(Shopper):
    """A shopper with one of the FURTHER tastes, as noisy as the usual ones."""

    def __init__(self, rng: np.random.Generator, table: Array, taste: str) -> None:
        self.utility = _utility(rng, table, taste)
        self.sigma = 0.2 * self.utility.std()
        self.median = float(np.median(self.utility))


def shopper(rng: np.random.Generator, table: Array, taste: str) -> Shopper:
    return (Shopper if taste in USUAL else FurtherShopper)(rng, table, taste)
