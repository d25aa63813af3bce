"""A copy of the project outside the checkout, built and installed as a user would."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ANSWERS = "1\n2\n2\n1\n" * 10


def run(*command, fails=False, input="", cwd="/", **variables):
    """The command's output. Nothing in its environment points at a build of the project."""
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith(("POLYELICIT_", "GIT_", "LD_LIBRARY_PATH", "PYTHONPATH"))}
    environment.update({name: str(value) for name, value in variables.items()})
    result = subprocess.run(command, input=input, cwd=cwd, env=environment, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=900)
    assert (result.returncode != 0) == fails, result.stdout
    return result.stdout


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """The working tree, as a git repository of one commit."""
    copy = tmp_path_factory.mktemp("source")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "init", "--initial-branch=main", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit",
        "--no-gpg-sign", "-m", "Copy the project", cwd=copy)
    return copy


@pytest.fixture(scope="session")
def packages(source, tmp_path_factory):
    """A folder with an installed tree, CPack's files, and what examples/try.sh printed. That
    script's build, made with no options, is the one that was installed; it is gone."""
    folder = tmp_path_factory.mktemp("packages")
    output = run(source / "examples/try.sh", input=ANSWERS, POLYELICIT_BUILD_ROOT=folder)
    (folder / "try.txt").write_text(output)
    build = folder / "try"
    run("cmake", "--install", build, "--prefix", folder / "installed")
    run("cpack", "-B", folder, cwd=build)
    shutil.rmtree(build)
    return folder


@pytest.fixture(scope="session")
def prefix(packages):
    """The installed tree, moved."""
    return (packages / "installed").rename(packages / "moved")


@pytest.fixture(scope="session")
def libraries(prefix):
    return next(prefix.rglob("libpolyelicit.so.1")).parent


@pytest.fixture(scope="session")
def flags(libraries):
    return run("pkg-config", "--cflags", "--libs", "polyelicit",
               PKG_CONFIG_PATH=libraries / "pkgconfig").split()


@pytest.fixture(scope="session")
def interview(libraries):
    """Answers a program's questions, with the installed library in the loader's path."""
    return lambda *command: run(*command, input=ANSWERS, LD_LIBRARY_PATH=libraries)


@pytest.fixture(scope="session")
def transcript(source, flags, interview, tmp_path_factory):
    """What examples/minimal.c prints when it is built with pkg-config."""
    program = tmp_path_factory.mktemp("minimal") / "minimal"
    run("cc", source / "examples/minimal.c", *flags, "-o", program)
    return interview(program)
