"""Fixtures for tests that run the built command, whose path is in POLYELICIT_COMMAND."""
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MODELS = ["additive", "weighted_sum", "owa", "free_owa", "wowa", "choquet"]


@pytest.fixture
def command():
    return os.environ["POLYELICIT_COMMAND"]


@pytest.fixture
def polyelicit(command):
    """Runs the command, checks its exit status unless that is None, and returns the process."""
    def run(*arguments, stdin="", status=0):
        done = subprocess.run([command, *map(str, arguments)], input=stdin, capture_output=True,
                              encoding="utf-8", timeout=120, check=False)
        assert status in (None, done.returncode), done.stderr
        return done
    return run


@pytest.fixture
def refusal(polyelicit):
    """Runs the command on bad input, and returns its message."""
    return lambda *arguments, stdin="": polyelicit(*arguments, stdin=stdin, status=2).stderr


@pytest.fixture
def analyse(polyelicit):
    return lambda *arguments: json.loads(polyelicit("analyse", *arguments, "--json").stdout)


@pytest.fixture
def table(tmp_path):
    """Writes a table, and returns its path."""
    def write(text, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path
    return write


@pytest.fixture
def laptops():
    """The example table, with three of its criteria."""
    return [ROOT / "examples/data/laptops.csv", "--max", "battery,memory", "--min", "price"]
