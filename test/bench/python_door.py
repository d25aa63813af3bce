"""The Python door of bench_speed.py. It takes and prints the same as bench_speed.c."""
import itertools
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import numpy as np

from built import pe
from instances import Array

QUESTIONS, PEOPLE, PLACES, ACTIONS, PATIENCE = 20, 8, 10, 3, 0.1


def ask(session: pe.Session) -> None:
    with suppress(pe.NoQueryError):
        session.next_query()


def undo(session: pe.Session) -> None:
    if session.answer_count():
        session.undo()
    ask(session)


class Shop:
    def __init__(self, table: Array, model: pe.Model, method: str) -> None:
        self.table, self.model, self.method = table, model, method
        criteria = table.shape[1]
        weights = (np.arange(1, PEOPLE * criteria + 1) * 0.618034 % 1) ** 2
        self.people = weights.reshape(PEOPLE, criteria)
        self.turns = itertools.cycle(self.people)
        self.in_stock = np.arange(len(table)) % 2 == 0

    def new_partition(self) -> pe.Partition:
        return pe.Partition(pe.Problem(self.table, model=self.model), method=self.method)

    @cached_property
    def opened(self) -> tuple[pe.Partition, bytes]:
        """The partition, and the first person's answers."""
        session = pe.Session(self.new_partition(), method=self.method)
        self.interview(session, self.people[0], 2)
        return session.partition, session.save()

    def resume(self) -> pe.Session:
        return pe.Session.load(*self.opened)

    def interview(self, session: pe.Session, weights: Array, size: int) -> int:
        with suppress(pe.NoQueryError, pe.ContradictionError):
            rows = session.next_slate(size)
            for _ in range(QUESTIONS):
                session.answer_slate(rows, int((self.table[rows] @ weights).argmax()) + 1)
                session.recommend()
                rows = session.next_slate(size)
        return max(session.answer_count(), 1)

    def interview_next(self, size: int) -> int:
        session = pe.Session(self.opened[0], method=self.method)
        return self.interview(session, next(self.turns), size)

    def mask(self, session: pe.Session) -> None:
        session.set_available(self.in_stock)
        ask(session)

    def credal(self) -> None:
        problem = pe.Credal(self.table[:ACTIONS])
        problem.add_questions(self.table[ACTIONS:])
        problem.search()


def mean_seconds(work: Callable[..., object], prepare: Callable[[], object] | None = None) -> float:
    """`work` is given what `prepare` makes. If it returns a number, that is how often it worked."""
    spent, times, end = 0.0, 0, time.perf_counter() + PATIENCE
    while times == 0 or time.perf_counter() < end:
        arguments = [prepare()] if prepare else []
        start = time.perf_counter()
        result = work(*arguments)
        spent += time.perf_counter() - start
        times += result if isinstance(result, int) else 1
    return spent / times


def main(path: str, rows: str, criteria: str, model: str, method: str, *names: str) -> None:
    shop = Shop(np.fromfile(path).reshape(int(rows), int(criteria)), pe.Model(int(model)), method)
    standalone: dict[str, Callable[[], object]] = {
        "start": lambda: ask(pe.Session(shop.new_partition(), method=method)),
        "credal": shop.credal}
    works: dict[str, Callable[[], object]] = {
        "question": lambda: shop.interview_next(2), "slate": lambda: shop.interview_next(4),
        "load": shop.resume}
    calls: dict[str, Callable[[pe.Session], object]] = {
        "undo": undo, "mask": shop.mask, "ranking": lambda session: session.ranking(PLACES),
        "probabilities": pe.Session.probabilities,
        "analysis": lambda session: pe.Analysis(session, ranks=PLACES)}
    for name in names:
        if name in standalone:
            print(name, mean_seconds(standalone[name]), flush=True)
        elif name in works or name in calls:
            shop.resume()  # The partition is built before any clock starts.
            seconds = mean_seconds(works[name]) if name in works \
                else mean_seconds(calls[name], shop.resume)
            print(name, seconds, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
