"""Finds the best of six invented laptops. Type 1 or 2 at each question."""
import sys

from polyelicit import Problem, Session

# Price, battery hours, memory.
LAPTOPS = [[500, 6, 8], [700, 12, 8], [800, 7, 16], [1100, 15, 16], [1300, 8, 32], [1900, 18, 32]]


def show(label: str, row: int) -> None:
    print("{}: ${}, {} h, {} GB".format(label, *LAPTOPS[row]))


session = Session(Problem(LAPTOPS, minimize=[0]))
while not session.stop_reason():
    first, second = session.next_query()
    show("1", first)
    show("2", second)
    line = sys.stdin.readline()
    if not line:
        break
    session.answer(first, second, int(line))
show("Best", session.recommend())
