"""The package agrees with the headers and with the library that it loaded."""
import ctypes
import os
import re
import subprocess
import sys
from enum import Enum
from pathlib import Path

import polyelicit
from polyelicit import _signatures, constants, errors

PACKAGE = Path(polyelicit.__file__).parent
PROJECT = Path(__file__).parents[1]
HEADERS = "".join(path.read_text() for path in PROJECT.glob("../../include/polyelicit/*.h"))
CONSTANTS = {name: int(value) for name, value in re.findall(r"\bPE_(\w+) = (\d+)", HEADERS)}


def ctype(declared):
    declared = declared.replace("const ", "").strip()
    if re.fullmatch(r"(pe_\w+|void) \*", declared):
        return ctypes.c_void_p
    named = {"void": None, "char *": ctypes.c_char_p, "size_t": ctypes.c_size_t,
             "pe_status": _signatures.STATUS, "pe_progress_callback": _signatures.PROGRESS}
    if declared in named:
        return named[declared]
    if declared.endswith("*"):
        return ctypes.POINTER(ctype(declared[:-1]))
    return getattr(ctypes, "c_" + declared.removesuffix("_t"))


def test_signatures_are_those_of_the_headers():
    declared = {}
    for result, name, text in re.findall(r"^PE_API ([^(]*?)(pe_\w+)\(([^)]*)\);", HEADERS, re.M):
        parameters = [re.sub(r"\w+$", "", part) for part in text.split(",") if part != "void"]
        declared[name] = tuple(map(ctype, [result, *parameters]))
    assert _signatures.SIGNATURES == declared


def test_every_exported_function_is_bound_and_used():
    listing = subprocess.check_output(["nm", "-D", os.environ["POLYELICIT_LIBRARY"]], text=True)
    exported = set(re.findall(r" T (\w+)", listing))
    source = "".join(path.read_text() for path in PACKAGE.glob("*.py"))
    used = set(re.findall(r'(?:lib\.|self\.|_free = ")(pe_\w+)', source))
    assert exported == set(_signatures.SIGNATURES) == used


def test_constants_are_those_of_the_headers():
    prefixes = {"Direction": "", "Choice": "CREDAL_", "Verdict": "CREDAL_", "Cut": "CREDAL_CUT_"}
    ours = {"MAX_SLATE": constants.MAX_SLATE}
    for name, kind in vars(constants).items():
        if isinstance(kind, type) and issubclass(kind, Enum):
            prefix = prefixes.get(name, f"{name.upper()}_")
            ours.update({prefix + member.name: member.value for member in kind})
    theirs = {name: value for name, value in CONSTANTS.items()
              if name == "MAX_SLATE" or not re.match("OK|ERR_|MAX_|CREDAL_MAX_", name)}
    assert ours == theirs


def test_each_status_that_can_reach_python_has_its_exception():
    expected = {value: name[4:].title().replace("_", "") + "Error"
                for name, value in CONSTANTS.items()
                if name.startswith("ERR_") and name not in ("ERR_CAPACITY", "ERR_CANCELLED")}
    assert expected == {status: error.__name__.removeprefix("OutOf")
                        for status, error in errors.BY_STATUS.items()}


def test_the_package_has_the_librarys_version():
    assert f'version = "{polyelicit.version()}"' in (PROJECT / "pyproject.toml").read_text()


def test_a_missing_library_says_how_to_install_it(tmp_path):
    result = subprocess.run([sys.executable, "-c", "import polyelicit"], cwd=PACKAGE.parent,
                            env={"POLYELICIT_LIBRARY": str(tmp_path / "missing.so")},
                            capture_output=True, text=True)
    assert "ImportError" in result.stderr
    assert "missing.so" in result.stderr
    assert "cmake --install" in result.stderr
