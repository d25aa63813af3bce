"""The Python package, over the build in $POLYELICIT_BUILD (by default `build`)."""
import os
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ.get("POLYELICIT_BUILD", ROOT / "build"))
COMMAND = str(BUILD / "examples/cli/polyelicit")

os.environ["POLYELICIT_LIBRARY"] = str(BUILD / "lib/libpolyelicit.so")
sys.path.insert(0, str(ROOT / "examples/python"))

import polyelicit as pe  # noqa: E402

__all__ = ["BUILD", "COMMAND", "ROOT", "pe"]
