"""Times every feature through C, Python and the command. Each option chooses a slice.

A cell is milliseconds, and in brackets the ratio to its floor. In C that is one plain pass over
the table (a dot product for each row, in doubles). In Python it is the same feature in C. For the
command's start it is pandas.read_csv alone, and for its other features C again. GNU time reads
the peak memory.

start          from the table to the first question; the command also reads the file
question       an answer, the recommendation and the next question, over interviews of 20
slate          the same with four rows shown
load           of 20 answers; the features below follow such a load
undo, mask     with the next question; the mask leaves every other row
ranking        the first ten
probabilities  of every row
analysis       the first ten places, from 10,000 draws
credal         all minimal question sets for 3 actions, 5 states and 20 questions
"""
import argparse
import itertools
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from built import pe
from doors import DOORS, Figures, Table, through_c
from instances import SHAPES, SHOPS, Array, shop, unit_scale

FEATURES = ["start", "question", "slate", "load", "undo", "mask", "ranking", "probabilities",
            "analysis"]
METHODS = ["adaptive", "polyhedral", "minimax"]
MODELS = [model.name.lower() for model in pe.Model]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", nargs="+", type=int, default=[10, 1000, 100_000, 1_000_000])
    parser.add_argument("--criteria", nargs="+", type=int, default=[2, 5, 10, 50])
    for name, choices in {"shapes": list(SHAPES), "models": MODELS, "methods": METHODS,
                          "doors": list(DOORS), "features": [*FEATURES, "credal"]}.items():
        parser.add_argument(f"--{name}", nargs="*", choices=choices, default=choices)
    parser.add_argument("--tables", nargs="+", type=Path, default=[],
                        help=f"{', '.join(SHOPS)}, or a CSV file of numbers under a header")
    return parser.parse_args()


def tables(chosen: argparse.Namespace) -> Iterator[tuple[str, Array]]:
    for shape, rows, criteria in itertools.product(chosen.shapes, chosen.rows, chosen.criteria):
        yield shape, SHAPES[shape](np.random.default_rng(1), rows, criteria)
    for path in chosen.tables:
        yield path.name, (unit_scale(shop(path.parent, path.name)) if path.name in SHOPS
                          else np.loadtxt(path, delimiter=",", skiprows=1, ndmin=2))


def print_line(label: str, cells: list[str]) -> None:
    print(f"{label:62}" + "".join(f" {cell:>17}" for cell in cells), flush=True)


def short(number: float) -> str:
    return f"{number:.0f}" if number >= 100 else f"{number:.3g}"


def describe(figures: Figures, floors: dict[str, float], features: list[str]) -> list[str]:
    def cell(name: str) -> str:
        seconds = figures.values[name]
        ratio = f" ({short(seconds / floors[name])})" if name in floors else ""
        return short(seconds * 1e3) + ratio

    cells = [cell(name) if name in figures.values else "-" for name in features]
    return [*cells, f"{figures.peak_megabytes:.0f}"]


def time_case(label: str, table: Table, model: str, method: str, doors: list[str],
              features: list[str]) -> None:
    offered = [name for name in features if name != "slate" or method == "adaptive"]
    in_c = through_c(table, model, method, ["pass", *offered])
    for door in doors:
        floors = dict.fromkeys(offered, in_c.values["pass"]) if door == "c" else dict(in_c.values)
        if door == "command":
            floors["start"] = table.pandas_seconds()
        figures = in_c if door == "c" else DOORS[door](table, model, method, offered)
        print_line(f"{label} {door}", describe(figures, floors, features))


def main(chosen: argparse.Namespace, folder: Path) -> None:
    if features := [name for name in chosen.features if name in FEATURES]:
        print_line("ms (times the floor)", [*features, "peak MB"])
        for name, values in tables(chosen):
            table = Table(values, folder)
            size = "{}x{}".format(*values.shape)
            for model, method in itertools.product(chosen.models, chosen.methods):
                time_case(f"{name:15}{size:>11} {model:12} {method:10}", table, model, method,
                          chosen.doors, features)
    if "credal" in chosen.features:
        print_line("ms (times the floor)", ["credal", "peak MB"])
        gambles = Table(np.random.default_rng(1).normal(size=(23, 5)), folder)
        time_case("credal", gambles, MODELS[0], METHODS[0], chosen.doors, ["credal"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(parse_arguments(), Path(temporary))
