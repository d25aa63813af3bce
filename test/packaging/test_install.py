"""The installed tree and the packages."""
import re

import pytest
from conftest import ANSWERS, ROOT, run

HEADERS = sorted((ROOT / "include/polyelicit").glob("*.h"))


def assert_asks_to_the_end(prefix, source):
    output = run(prefix / "bin/polyelicit", "ask", source / "examples/data/laptops.csv", "--max",
                 "battery", "--min", "price", input=ANSWERS)
    assert "Recommendation: " in output


def test_the_first_command_of_the_readme_reaches_a_recommendation(packages):
    assert "Recommendation: " in (packages / "try.txt").read_text()


def test_the_moved_command_finds_its_library(prefix, source):
    assert_asks_to_the_end(prefix, source)
    assert (prefix / "share/man/man1/polyelicit.1").is_file()


def test_no_installed_file_names_a_folder_that_it_came_from(prefix, packages):
    for path in prefix.rglob("*"):
        assert path.is_dir() or bytes(packages) not in path.read_bytes(), path


def test_the_exports_are_the_headers_functions_each_with_a_version(libraries):
    listing = run("nm", "-D", "--defined-only", libraries / "libpolyelicit.so")
    text = "".join(header.read_text() for header in HEADERS)
    declared = re.findall(r"^PE_API [^(]*?(\w+)\(", text, re.M)
    assert set(re.findall(r" [^A] (.*)", listing)) == \
        {f"{name}@@POLYELICIT_1.0" for name in declared}


def test_the_library_links_only_what_it_states(libraries):
    dynamic = run("readelf", "-d", libraries / "libpolyelicit.so")
    assert "soname: [libpolyelicit.so.1]" in dynamic
    assert set(re.findall(r"Shared library: \[lib(\w+)\.", dynamic)) <= \
        {"qhull_r", "colamd", "m", "c", "dl", "pthread"}


@pytest.mark.parametrize("compiler, language, standard", [
    ("gcc", "c", "c99"), ("clang", "c", "c99"), ("g++", "c++", "c++11"),
    ("clang++", "c++", "c++20")])
def test_each_header_compiles_alone(prefix, compiler, language, standard):
    for header in HEADERS:
        run(compiler, f"-std={standard}", "-Wall", "-Wextra", "-pedantic", "-Werror",
            "-fsyntax-only", "-I", prefix / "include", "-x", language, "-",
            input=f"#include <polyelicit/{header.name}>\n" * 2)


def test_the_debian_package_works_and_names_its_dependencies(packages, source, tmp_path):
    package, = packages.glob("*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends").split(", ")
    names = {re.match(r"[a-z_-]+", entry)[0] for entry in depends}
    assert names == {"libc", "libcolamd", "libqhull-r", "libcsv", "libjansson"}
    run("dpkg-deb", "--extract", package, tmp_path)
    assert_asks_to_the_end(tmp_path / "usr", source)


def test_the_tarball_works(packages, source, tmp_path):
    tarball, = packages.glob("*.tar.gz")
    run("tar", "-xf", tarball, "--strip-components=1", "-C", tmp_path)
    assert_asks_to_the_end(tmp_path, source)
