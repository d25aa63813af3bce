"""Two other tools beside the library, on the paper's 100 rows by 5 criteria.

Usage: OMP_NUM_THREADS=1 bench_peers.py polytope | botorch SIGMA RUNS

Needs the Python packages `polytope` and `botorch`. Times are processor time.
"""
import sys
import time
from collections.abc import Callable, Iterator

import numpy as np

from built import pe
from instances import Array, prefers_first, sphere

ROWS, CRITERIA, QUESTIONS = 100, 5, 14

Pair = tuple[int, int]
Judge = Callable[[int, int], Pair]  # Gives the winner, then the loser.
Method = Callable[[Array, Judge], Iterator[int]]  # Gives its recommendation after each answer.


def volumes_by_polytope(table: Array) -> Array:
    """Each cell's walls, vertices and volume, with the package that the paper used."""
    import polytope

    last, volumes = CRITERIA - 1, []
    for index, row in enumerate(table):
        gaps = np.delete(table, index, 0) - row
        walls = np.vstack([gaps[:, :last] - gaps[:, [last]], -np.eye(last), np.ones(last)])
        cell = polytope.reduce(polytope.Polytope(walls, np.r_[-gaps[:, last], np.zeros(last), 1]))
        polytope.extreme(cell)
        volumes.append(polytope.volume(cell))
    shares: Array = np.array(volumes) / sum(volumes)
    return shares


def problem_of(table: Array) -> pe.Problem:
    return pe.Problem(table, model="weighted_sum", scale="none")


def compare_partitions() -> None:
    tables = [sphere(np.random.default_rng(seed), ROWS, CRITERIA) for seed in range(4)]
    volumes_by_polytope(tables.pop())  # Loads its solver.
    start = time.process_time()
    theirs = np.array([volumes_by_polytope(table) for table in tables])
    middle = time.process_time()
    ours = [pe.Partition(problem_of(table)).prior() for table in tables]
    each = np.diff([start, middle, time.process_time()]) * 1e3 / len(tables)
    print(f"polytope {each[0]:.0f} ms, library {each[1]:.1f} ms; "
          f"priors differ by at most {abs(theirs - ours).max():.4f}")


def by_botorch(table: Array, judge: Judge) -> Iterator[int]:
    """PairwiseGP, refitted after each answer. It asks the new pair whose better row is expected to
    be worth most (EUBO)."""
    import torch
    from botorch.exceptions import ModelFittingError
    from botorch.fit import fit_gpytorch_mll
    from botorch.models.pairwise_gp import PairwiseGP, PairwiseLaplaceMarginalLogLikelihood

    normal, rows = torch.distributions.Normal(0, 1), torch.tensor(table)
    a, b = torch.combinations(torch.arange(ROWS)).T
    answers = [judge(0, 1)]
    while True:
        seen, comparisons = np.unique(answers, return_inverse=True)
        model = PairwiseGP(rows[seen], torch.tensor(comparisons.reshape(-1, 2)))
        try:
            fit_gpytorch_mll(PairwiseLaplaceMarginalLogLikelihood(model.likelihood, model))
        except ModelFittingError:
            model.eval()
        with torch.no_grad():
            posterior = model.posterior(rows)
            mean, covariance = posterior.mean[:, 0], posterior.covariance_matrix
            variance = covariance[a, a] + covariance[b, b] - 2 * covariance[a, b]
            spread = variance.clamp_min(1e-12).sqrt()
            z = (mean[a] - mean[b]) / spread
            worth = mean[b] + spread * (normal.log_prob(z).exp() + z * normal.cdf(z))
        yield int(mean.argmax())
        pairs = ((int(a[i]), int(b[i])) for i in worth.argsort(descending=True))
        answers.append(judge(*next(pair for pair in pairs if not {pair, pair[::-1]} & {*answers})))


def by_library(table: Array, judge: Judge) -> Iterator[int]:
    session = pe.Session(problem_of(table))
    while True:
        session.answer(*judge(*session.next_query()), pe.Answer.FIRST)
        yield session.recommend()


def interview(method: Method, sigma: float, seed: int) -> tuple[int, float]:
    """The last recommendation's true rank, and the seconds that a question took."""
    rng = np.random.default_rng(seed)
    table = sphere(rng, ROWS, CRITERIA)
    utility = table @ rng.dirichlet(np.ones(CRITERIA))

    def judge(a: int, b: int) -> Pair:
        return (a, b) if prefers_first(rng, utility[a], utility[b], sigma) else (b, a)

    start = time.process_time()
    advice = [row for _, row in zip(range(QUESTIONS), method(table, judge))]
    return 1 + (utility > utility[advice[-1]]).sum(), (time.process_time() - start) / QUESTIONS


def compare_interviews(sigma: float, runs: int) -> None:
    for name, method in ("BoTorch", by_botorch), ("library", by_library):
        ranks, seconds = np.transpose([interview(method, sigma, seed) for seed in range(runs)])
        print(f"{name}: mean rank {ranks.mean():.2f} ± {ranks.std(ddof=1) / runs**0.5:.2f}, "
              f"{np.median(seconds) * 1e3:.2f} ms a question", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["polytope"]:
        compare_partitions()
    elif len(sys.argv) == 4:
        compare_interviews(float(sys.argv[2]), int(sys.argv[3]))
    else:
        sys.exit(__doc__)
