"""Other people's C programs and CMake projects."""
import os
import shutil

import pytest
from conftest import ANSWERS, run

HOST = "test/packaging/host"


def cmake_build(source, build, *options):
    run("cmake", "-S", source, "-B", build, *options)
    run("cmake", "--build", build, CMAKE_BUILD_PARALLEL_LEVEL=os.cpu_count())
    return build


def assert_finishes(transcript):
    assert transcript.splitlines()[-1].startswith("Best: $")
    assert 0 < transcript.count("1: $") < len(ANSWERS.split())


def assert_host_works(build):
    assert_finishes(run(build / "minimal", input=ANSWERS))
    assert run(build / "regret") == "1\n"


def assert_asks_for_the_library_alone(build):
    cache = (build / "CMakeCache.txt").read_text()
    assert "POLYELICIT_QHULL_LIBRARY" in cache
    assert not [name for name in ("CMOCKA", "CSV", "JANSSON", "HIREDIS") if name in cache]
    assert "CMAKE_BUILD_TYPE:STRING=\n" in cache


def test_pkg_config(transcript):
    assert_finishes(transcript)


def test_find_package(source, prefix, tmp_path):
    assert_host_works(cmake_build(source / HOST, tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}"))


def test_fetch_content_with_clang(source, tmp_path):
    cmake_build(source / HOST, tmp_path, f"-DGIT_URL={source.as_uri()}", "-DCMAKE_C_COMPILER=clang")
    assert_host_works(tmp_path)
    assert_asks_for_the_library_alone(tmp_path)


def test_add_subdirectory(source, tmp_path):
    # Unoptimised, because that compiles soonest.
    cmake_build(source / HOST, tmp_path, f"-DSUBDIRECTORY={source}", "-DCMAKE_BUILD_TYPE=None")
    assert_host_works(tmp_path)


@pytest.mark.skipif(not shutil.which("micromamba"), reason="micromamba is not installed")
def test_conda_forges_lp_solve(source, tmp_path):
    conda = tmp_path / "conda"
    run("micromamba", "create", "--yes", "--prefix", conda, "--channel", "conda-forge", "lp_solve")
    build = cmake_build(source / HOST, tmp_path / "build", f"-DSUBDIRECTORY={source}",
                        "-DCMAKE_BUILD_TYPE=None", f"-DCMAKE_PREFIX_PATH={conda}")
    assert str(conda / "lib/liblpsolve55.so") in run("ldd", build / "regret")
    assert_host_works(build)


def test_a_host_keeps_names_that_lp_solve_has_too(source, flags, interview, tmp_path):
    names = ("solve", "make_lp", "report", "scale", "gcd")
    (tmp_path / "own.c").write_text(
        "".join(f"void {name}(void) {{ __builtin_trap(); }}\n" for name in names))
    run("cc", "-rdynamic", source / HOST / "regret.c", tmp_path / "own.c", *flags, "-o",
        tmp_path / "regret")
    assert interview(tmp_path / "regret") == "1\n"


@pytest.mark.parametrize("present, package", [
    ([], "libqhull-dev"),
    (["libqhull_r"], "liblpsolve55-dev"),
    (["libqhull_r", "lpsolve"], "libsuitesparse-dev"),
    (["libqhull_r", "lpsolve", "suitesparse", "jansson.h"], "libcsv-dev"),
    (["libqhull_r", "lpsolve", "suitesparse", "csv.h"], "libjansson-dev"),
])
def test_a_missing_dependency_names_its_package(source, tmp_path, present, package):
    headers = tmp_path / "usr/include"
    headers.mkdir(parents=True)
    for name in present:
        (headers / name).symlink_to(f"/usr/include/{name}")
    output = run("cmake", "-S", source, "-B", tmp_path / "build",
                 f"-DCMAKE_FIND_ROOT_PATH={tmp_path}", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
                 fails=True)
    assert f"sudo apt-get install {package}" in output
