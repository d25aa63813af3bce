"""Times `polyelicit ask` from its start to its first question, beside pandas.read_csv alone.

Usage: reading.py [ROWS]
"""
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from built import COMMAND

REPEATS = 3
SHAPES = [(5, "{:.0f}"), (10, "{:.2f}"), (10, "{!r}")]  # Criteria, and how a number is written.
PANDAS = """
import sys, time, pandas
start = time.perf_counter()
table = pandas.read_csv(sys.argv[1])
print(time.perf_counter() - start, flush=True)
input()
"""


def peak_megabytes(process: "subprocess.Popen[str]") -> float:
    """Reads the peak so far, and ends the process."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    process.kill()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def run_until(arguments: list[str], start_of_line: str) -> tuple[str, float, float]:
    """The first line that starts so, the seconds until it came, and the peak memory by then."""
    start = time.perf_counter()
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as process:
        line = next(line for line in process.stdout or [] if line.startswith(start_of_line))
        return line, time.perf_counter() - start, peak_megabytes(process)


def write_table(path: Path, rows: int, names: list[str], form: str) -> None:
    values = 1000 * np.random.default_rng(1).random((rows, len(names)))
    line = ",".join(["item {}"] + [form] * len(names)) + "\n"
    with open(path, "w", encoding="utf-8") as file:
        file.write(",".join(["name", *names]) + "\n")
        file.writelines(line.format(i, *row.tolist()) for i, row in enumerate(values))


def main(rows: str = "1000000") -> None:
    print("criteria  file MB  pandas s   MB  polyelicit s   MB  ratio")
    for criteria, form in SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            path, names = Path(folder) / "table.csv", [f"c{j}" for j in range(criteria)]
            write_table(path, int(rows), names, form)
            ask = [COMMAND, "ask", str(path), "--max", ",".join(names[1:]), "--min", names[0]]
            read = [sys.executable, "-c", PANDAS, str(path)]
            ours, our_peak = min(run_until(ask, "Question")[1:] for _ in range(REPEATS))
            theirs, their_peak = min((float(line), peak) for line, _, peak in
                                     (run_until(read, "") for _ in range(REPEATS)))
            print(f"{criteria:8} {path.stat().st_size / 2**20:8.0f} {theirs:9.2f} "
                  f"{their_peak:4.0f} {ours:13.2f} {our_peak:4.0f} {ours / theirs:6.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
