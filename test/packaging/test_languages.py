"""The same session in each language asks the same questions as examples/minimal.c."""
import shutil
import sys

import pytest
from conftest import run

# Debian's wheels of setuptools and wheel let pip build without a network.
OFFLINE = ["--no-index", "--find-links", "/usr/share/python-wheels"]


@pytest.fixture
def python(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return tmp_path / "venv/bin/python"


@pytest.fixture
def script(source, tmp_path):
    """Away from the package's source, which Python would otherwise import."""
    return shutil.copy(source / "examples/python/minimal.py", tmp_path)


def test_python_from_a_wheel(source, python, script, interview, transcript, tmp_path):
    project = shutil.copytree(source / "examples/python", tmp_path / "project")
    run(python, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, project)
    run(python, "-m", "pip", "install", "--no-index", *tmp_path.glob("polyelicit-*.whl"))
    assert list(tmp_path.glob("venv/**/polyelicit/py.typed"))
    assert interview(python, script) == transcript


def test_python_from_a_git_url(source, python, script, interview, transcript):
    run(python, "-m", "pip", "install", *OFFLINE,
        f"git+{source.as_uri()}#subdirectory=examples/python")
    assert interview(python, script) == transcript


def test_node(source, interview, transcript, tmp_path):
    project = shutil.copytree(source / "examples/ffi", tmp_path / "project")
    run("npm", "install", cwd=project)
    assert interview("node", project / "session.mjs") == transcript


def test_rust(source, libraries, interview, transcript, tmp_path):
    run("rustc", "--edition", "2021", "--deny", "warnings", source / "examples/ffi/session.rs",
        "-L", libraries, cwd=tmp_path)
    assert interview(tmp_path / "session") == transcript


def test_cpp(source, flags, interview, transcript, tmp_path):
    run("c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", source / "examples/ffi/session.cpp",
        *flags, "-o", tmp_path / "session")
    assert interview(tmp_path / "session") == transcript
