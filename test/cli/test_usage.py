"""Help, version and mistakes on the command line."""
import re
import subprocess

import pytest
from conftest import ROOT


def test_the_version_is_the_librarys(polyelicit):
    assert re.fullmatch(r"polyelicit \d+\.\d+\.\d+\n", polyelicit("--version").stdout)


def test_without_a_known_command_it_points_to_the_help(refusal):
    assert "Usage:" in refusal()
    assert 'no command "as\ufffd[2Jk"' in refusal("as\x1b[2Jk")


@pytest.mark.parametrize("name", ["ask", "analyse", "simulate"])
def test_help_has_examples_and_the_manual_has_every_option(polyelicit, name):
    text = polyelicit(name, "--help").stdout
    manual = (ROOT / "examples/cli/polyelicit.1").read_text().replace("\\-", "-")
    assert f"Examples:\n  polyelicit {name}" in text
    assert name in polyelicit("--help").stdout
    assert set(re.findall(r"--[a-z-]+", text)) <= set(re.findall(r"--[a-z-]+", manual))


def test_the_examples_in_the_docs_run(command):
    page = (ROOT / "docs/command.md").read_text()
    scripts = re.findall(r"```sh\n(.*?)```", page, re.S)
    assert len(scripts) == 3
    for script in scripts:
        subprocess.run(["sh", "-ec", f'polyelicit() {{ "$0" "$@"; }}; {script}', command],
                       cwd=ROOT / "examples/data", check=True, capture_output=True)


@pytest.mark.parametrize("arguments, words", [
    (["--bogus"], "no option --bogus"),
    (["--mi", "price"], "--mi could mean --min or --missing or --min-questions"),
    (["-x"], "no option -x"),
    (["--model"], "--model needs a value"),
    (["other.csv"], 'did not expect "other.csv"'),
    (["--model", "linear"], 'weighted_sum, owa, additive, free_owa, wowa or choquet, not "linear"'),
    (["--max", "batery"], 'no column "batery"; the columns are name, price, battery'),
    (["--slate", "5"], "from 2 to 4"),
    (["--slate", "3", "--method", "minimax"], "needs the adaptive method"),
    (["--confidence", "nan"], "--confidence takes a number"),
    (["--delta", "0.2"], "--delta"),
    (["--decimal", ";"], "--decimal takes"),
    (["--scale", "none"], "needs another --model"),
    (["--weights", "prize>=memory"], "the weights are battery, memory, price"),
    (["--weights", "price>=0.6,memory>=battery>=0.3"], "satisfy memory>=battery>=0.3 together"),
    (["--model", "owa", "--weights", "price>=0.5"], "the weights are worst1, worst2, worst3"),
    (["--importance", "price=2"], "is for --model wowa"),
    (["--model", "wowa", "--importance", "prize=2"], "write a criterion and a number"),
    (["--where", "price<1"], "no row meets --where"),
    (["--report", "missing/report.html"], "No such file"),
    (["--session", "."], "an ordinary file"),
])
def test_a_bad_argument_is_named(refusal, laptops, arguments, words):
    assert words in refusal("ask", *laptops, *arguments)


def test_an_option_that_would_do_nothing_is_named(polyelicit, refusal, laptops):
    ask = ["ask", *laptops, "--delta", 0.7, "--confidence", 0.9]
    assert polyelicit(*ask).stderr == \
        "polyelicit: --delta has no effect without --method polyhedral\n"
    assert polyelicit(*ask, "--method", "polyhedral").stderr == \
        "polyelicit: --confidence has no effect without --method adaptive\n"
    harvest = ROOT / "examples/data/harvest.json"
    assert "needs --compare or --levels" in refusal("credal", harvest, "--event-size", 2)


def test_a_missing_table_is_named(refusal):
    assert "TABLE.csv is missing" in refusal("ask")
    assert "none.csv: No such file" in refusal("ask", "none.csv", "--max", "a")


def test_output_that_cannot_be_written_is_a_failure(command, laptops):
    with open("/dev/full", "w") as full:
        done = subprocess.run([command, "analyse", *laptops], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1 and b"cannot write" in done.stderr
