"""Every C block that has a main, and every Python block, in the manual compiles and runs.

Each runs from the project's root, and gets "1" for an answer to whatever it asks.
"""
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LIBRARIES = Path(os.environ["POLYELICIT_BUILD"]) / "lib"


def blocks(language, containing=""):
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        text = page.read_text()
        for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.M | re.S):
            line = text.count("\n", 0, block.start()) + 1
            if containing in block[1]:
                yield pytest.param(block[1], id=f"{page.name}:{line}")


def run(*command):
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "examples/python"),
                   "LD_LIBRARY_PATH": str(LIBRARIES)}
    result = subprocess.run(command, input="1\n" * 1000, text=True, cwd=ROOT, env=environment,
                            timeout=60)
    assert result.returncode == 0


@pytest.mark.parametrize("code", blocks("c", containing="int main("))
def test_c(code, tmp_path):
    (tmp_path / "example.c").write_text(code)
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-Iinclude", tmp_path / "example.c",
        "-L", LIBRARIES, "-lpolyelicit", "-lm", "-pthread", "-o", tmp_path / "example")
    run(tmp_path / "example")


@pytest.mark.parametrize("code", blocks("python"))
def test_python(code):
    run(sys.executable, "-c", code)
