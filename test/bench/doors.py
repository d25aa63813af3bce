"""Timing features on one table through C, Python and the command, each in a process of its own."""
import json
import subprocess
import sys
import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pandas

from built import BUILD, COMMAND, pe
from instances import Array
from python_door import ACTIONS, PLACES, QUESTIONS

TIME_LIMIT = 50  # Seconds for one process. The features that it has not reached are left out.


@dataclass
class Figures:
    values: dict[str, float] = field(default_factory=dict)  # Seconds, or bytes.
    peak_megabytes: float = 0


class Table:
    """A table, and the files in `folder` that the doors read it from."""

    def __init__(self, values: Array, folder: Path) -> None:
        self.values, self.folder = values, folder
        self.names = [f"c{j}" for j in range(values.shape[1])]
        self.doubles = folder / "table"
        values.tofile(self.doubles)

    @cached_property
    def csv(self) -> Path:
        path = self.folder / "table.csv"
        line = ",".join(["%.6g"] * len(self.names)) + "\n"
        with open(path, "w", encoding="utf-8") as file:
            file.write(",".join(self.names) + "\n")
            file.writelines(line % tuple(row.tolist()) for row in self.values)
        return path

    def pandas_seconds(self) -> float:
        path, start = self.csv, time.perf_counter()
        pandas.read_csv(path)
        return time.perf_counter() - start

    def dilemma(self) -> Path:
        path, rows = self.folder / "dilemma.json", self.values.tolist()
        actions = {f"a{i}": row for i, row in enumerate(rows[:ACTIONS])}
        path.write_text(json.dumps(
            {"states": self.names, "actions": actions, "questions": rows[ACTIONS:]}))
        return path


def run(arguments: list[str], figures: Figures, replies: str = "") -> list[tuple[float, str]]:
    """Each line of output, and the seconds until it came. Raises the figures' peak memory."""
    limited = ["time", "--quiet", "--format", "%M", "timeout", str(TIME_LIMIT), *arguments]
    start = time.perf_counter()
    with subprocess.Popen(limited, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdin and process.stdout and process.stderr
        process.stdin.write(replies)
        process.stdin.close()
        lines = [(time.perf_counter() - start, line) for line in process.stdout]
        *messages, kilobytes = process.stderr.readlines()
    if process.returncode != 0:
        print("".join(messages) or "out of time\n", end="", file=sys.stderr)
    figures.peak_megabytes = max(figures.peak_megabytes, int(kilobytes) / 1024)
    return lines


def through(program: list[str], table: Table, model: str, method: str,
            features: list[str]) -> Figures:
    figures, numbers = Figures(), [*table.values.shape, int(pe.Model[model.upper()])]
    for _, line in run([*program, str(table.doubles), *map(str, numbers), method, *features],
                       figures):
        name, value = line.split()
        figures.values[name] = float(value)
    return figures


def through_c(table: Table, model: str, method: str, features: list[str]) -> Figures:
    return through([str(BUILD / "test/bench_speed")], table, model, method, features)


def through_python(table: Table, model: str, method: str, features: list[str]) -> Figures:
    program = [sys.executable, str(Path(__file__).with_name("python_door.py"))]
    return through(program, table, model, method, features)


def through_command(table: Table, model: str, method: str, features: list[str]) -> Figures:
    """Its `question` is always answered by the first row. Its other times include the start."""
    figures = Figures()
    problem = [str(table.csv), "--max", ",".join(table.names), "--model", model, "--method", method]
    if {"start", "question"} & set(features):
        lines = run([COMMAND, "ask", *problem, "--min-questions", str(QUESTIONS + 1)], figures,
                    "1\n" * QUESTIONS)
        asked = [seconds for seconds, line in lines if line.startswith("Question")]
        if asked:
            figures.values["start"] = asked[0]
        if len(asked) > 1:
            figures.values["question"] = (asked[-1] - asked[0]) / (len(asked) - 1)
    if "analysis" in features:
        for seconds, _ in run([COMMAND, "analyse", *problem, "--top", str(PLACES)], figures):
            figures.values["analysis"] = seconds
    if "credal" in features:
        for seconds, _ in run([COMMAND, "credal", str(table.dilemma())], figures):
            figures.values["credal"] = seconds
    return figures


DOORS = {"c": through_c, "python": through_python, "command": through_command}
