"""What a careful NumPy/SciPy user would write: a check on results and a baseline for speed.

Rows must be distinct, and the weight region is the whole simplex.
"""
from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull, HalfspaceIntersection
from scipy.special import ndtr

Array = NDArray[Any]
People = tuple[Array, Array, Array]


class Partition:
    """Vertices and prior probability of each row's optimality polyhedron."""

    def __init__(self, features: Array) -> None:
        n, p = features.shape
        d, top = p - 1, features.max()
        halfspaces = np.vstack([
            np.c_[features[:, :d] - features[:, [d]], -np.ones(n), features[:, d]],
            np.c_[-np.eye(d), np.zeros((d, 2))],
            np.r_[np.ones(d), 0, -1],
            np.r_[np.zeros(d), 1, -(top + 2)],
        ])
        points = HalfspaceIntersection(halfspaces, np.r_[np.full(d, 1 / p), top + 1]).intersections
        points = points[points[:, d] < top + 1, :d]
        self.values = np.c_[points, 1 - points.sum(1)] @ features.T
        self.cells = (self.values >= self.values.max(1, keepdims=True) - 1e-11).T
        self.prior = np.array([self._volume(points[cell]) for cell in self.cells])

    @staticmethod
    def _volume(points: Array) -> float:
        d = points.shape[1]
        if len(points) <= d or np.linalg.matrix_rank(points - points[0], 1e-11) < d:
            return 0.0
        return float(np.ptp(points) if d == 1 else ConvexHull(points).volume * math.factorial(d))


class PolyhedralSession:
    """The paper's Algorithm 1 on a dense tensor: regret[z, x, y] = max(0, PMR(x, y, W_z))."""

    def __init__(self, partition: Partition, delta: float = 0.8,
                 allow_repeats: bool = False) -> None:
        n = len(partition.prior)
        self.regret = np.zeros((n, n, n))
        for z in np.flatnonzero(partition.prior):
            u = partition.values[partition.cells[z]]
            self.regret[z] = np.maximum(0, (u[:, None, :] - u[:, :, None]).max(0))
        self.owners = partition.prior > 0
        self.delta, self.allow_repeats = delta, allow_repeats
        self.probabilities = partition.prior.copy()
        self.asked = np.eye(n, dtype=bool)

    def step(self) -> tuple[int, int | None, float]:
        """The recommendation, its best challenger (None when none is left), and the MMER."""
        per = np.tensordot(self.probabilities, self.regret, 1)
        x = int(per.max(1).argmin())
        row = np.where(self.owners & ~self.asked[x], per[x], 0)
        return x, int(row.argmax()) if row.max() > 1e-12 else None, per[x].max()

    def answer(self, winner: int, loser: int) -> None:
        if not self.allow_repeats:
            self.asked[winner, loser] = self.asked[loser, winner] = True
        agrees = self.regret[:, winner, loser] <= 1e-9
        uncut = agrees ^ (self.regret[:, loser, winner] <= 1e-9)
        mass = self.probabilities[uncut]
        boosted = mass * np.where(agrees[uncut], self.delta, 1 - self.delta)
        if boosted.sum() > 0:
            self.probabilities[uncut] = boosted * mass.sum() / boosted.sum()


class ParticleSession:
    """The adaptive method in plain NumPy, for a weighted sum over a few hundred rows."""

    PARTICLES, MOVES, SHORTLIST = 1024, 12, 32

    def __init__(self, features: Array, rng: np.random.Generator) -> None:
        self.features, self.rng = features.astype("f4"), rng
        self.latent = rng.standard_normal((self.PARTICLES, 2 * features.shape[1] + 2), np.float32)
        self.unit, self.stride = 1.0, 0.5
        self.unit = math.sqrt(2 * (self._people(self.latent)[0] @ self.features.T).var(1).mean())
        self.people = self._people(self.latent)
        self.mass = np.full(self.PARTICLES, 1 / self.PARTICLES, "f4")
        self.gaps = np.zeros((0, features.shape[1]), "f4")
        self.unasked = np.triu(np.ones((len(features),) * 2, bool), 1)

    def _people(self, latent: Array) -> People:
        """Weights, answer sharpness and slip rate, as functions of standard normals."""
        squares = latent[:, :-2:2] ** 2 + latent[:, 1:-2:2] ** 2
        noise = self.unit * 0.004 * (1.5 / 0.004) ** ndtr(latent[:, [-2]])
        return squares / squares.sum(1, keepdims=True), 1 / noise, 0.1 * ndtr(latent[:, [-1]]) ** 2

    @staticmethod
    def _likelihood(people: People, gaps: Array) -> Any:
        weights, sharpness, slip = people
        t = weights @ gaps.T * sharpness
        return 0.5 + (0.5 - slip) * t / np.sqrt(1.5 + t * t)

    def recommend(self) -> int:
        return int((self.features @ (self.mass @ self.people[0])).argmax())

    def next_query(self) -> tuple[int, int]:
        f, (weights, sharpness, _), n = self.features, self.people, len(self.features)
        mean, values = self.mass @ weights, weights @ f.T
        winner = values.argmax(1)
        chance = np.bincount(winner, self.mass, n)

        def spread(gram: Array) -> Any:
            return np.diag(gram)[:, None] + np.diag(gram) - 2 * gram

        offsets: Array = weights - mean
        lever: Array = f @ (offsets.T @ (offsets * self.mass[:, None]))
        centred: Array = f - chance @ f
        stakes = centred.T @ (centred * chance[:, None])
        variance = spread(lever @ f.T) + math.exp(-2 * self.mass @ np.log(sharpness[:, 0]))
        lead: Array = (f @ mean)[:, None] - f @ mean
        score = spread(lever @ stakes @ lever.T) / variance * np.exp(-0.36 * lead**2 / variance)
        ranked = np.argpartition(-(score * self.unasked).ravel(), self.SHORTLIST)
        shortlist = ranked[: self.SHORTLIST]
        leaders = np.argsort(-chance)[:6]
        a, b = np.divmod(np.union1d(shortlist, leaders[:, None] * n + leaders), n)
        a, b = a[self.unasked[a, b]], b[self.unasked[a, b]]

        def entropy(q: Array) -> Any:
            return -q * np.log(q + 1e-9) - (1 - q) * np.log(np.maximum(1 - q, 1e-9))

        yes = self._likelihood(self.people, f[a] - f[b]) * self.mass[:, None]
        cells, cell_of = np.unique(winner, return_inverse=True)
        share = chance[cells, None] + 1e-30
        joint = np.eye(len(cells), dtype="f4")[cell_of].T @ yes
        information = entropy(yes.sum(0)) - (share * entropy(joint / share)).sum(0)
        now, after = (f @ mean).max(), yes.T @ weights
        value = (after @ f.T).max(1) + ((mean - after) @ f.T).max(1) - now
        regret = max(self.mass @ values.max(1) - now, 1e-7)
        doubt = max(-(share * np.log(share)).sum(), 1e-3)
        best = (0.85 * information / doubt + 0.15 * value / regret).argmax()
        return int(a[best]), int(b[best])

    def answer(self, winner: int, loser: int) -> None:
        self.unasked[winner, loser] = self.unasked[loser, winner] = False
        self.gaps = np.vstack([self.gaps, self.features[winner] - self.features[loser]])
        self.mass = self.mass * self._likelihood(self.people, self.gaps[-1:])[:, 0]
        self.mass /= self.mass.sum()
        if 1 / (self.mass @ self.mass) < self.PARTICLES / 2:
            self._refresh()

    def _refresh(self) -> None:
        """Resample, then move by steps that leave the prior unchanged."""
        count, rng = self.PARTICLES, self.rng

        def fit(latent: Array) -> Any:
            return np.log(self._likelihood(self._people(latent), self.gaps) + 1e-12).sum(1)

        picks = np.searchsorted(np.cumsum(self.mass), (np.arange(count) + rng.random()) / count)
        self.latent = self.latent[picks.clip(0, count - 1)]
        current = fit(self.latent)
        for _ in range(self.MOVES):
            fresh = rng.standard_normal(self.latent.shape, np.float32)
            proposal = math.sqrt(1 - self.stride**2) * self.latent + self.stride * fresh
            proposed = fit(proposal)
            accept = np.log(rng.random(count)) < proposed - current
            self.latent[accept], current[accept] = proposal[accept], proposed[accept]
            self.stride = min(0.95, self.stride * math.exp(accept.mean() - 0.25))
        self.people, self.mass = self._people(self.latent), np.full(count, 1 / count, "f4")
