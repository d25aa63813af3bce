"""The interview, and its saved sessions."""
import math
import os
import pty
import re
import subprocess

import pytest
from conftest import MODELS
from person import Interview

METHODS = ["adaptive", "polyhedral", "minimax"]

# A quarter circle: each row is best for someone.
ARC = {f"P{i}": (math.cos(i * math.pi / 16), math.sin(i * math.pi / 16)) for i in range(9)}


@pytest.fixture
def arc(table):
    rows = "".join(f"{name},{x:.6f},{1 - y:.6f}\n" for name, (x, y) in ARC.items())
    return [table("name,gain,cost\n" + rows), "--max", "gain", "--min", "cost"]


def taste(best):
    return lambda name: sum(a * b for a, b in zip(ARC[name], ARC[best]))


def questions(output):
    return re.findall(r"\[1\] .*", output)


def result(output):
    return output[output.index("Recommendation:"):]


@pytest.mark.parametrize("best", ["P0", "P3", "P7"])
@pytest.mark.parametrize("options", [
    [], ["--slate", "4"], ["--model", "weighted_sum", "--method", "minimax"],
    ["--model", "weighted_sum", "--method", "polyhedral", "--tolerance", "0.001"],
], ids=" ".join)
def test_it_finds_a_persons_best_row(command, arc, best, options):
    interview = Interview(command, *arc, *options)
    assert len(interview.shown) == (4 if "--slate" in options else 2)
    assert 1 <= interview.answer_until_stop(taste(best)) <= 30
    assert interview.finish() == best


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("model", MODELS)
def test_every_model_and_method_ends_with_an_explanation(polyelicit, laptops, model, method):
    output = polyelicit("ask", *laptops, "--model", model, "--method", method,
                        stdin="1\n2\n" * 40).stdout
    assert questions(output)
    assert "Why it comes before" in result(output) and "What matters to you" in result(output)


def test_rows_stand_side_by_side_in_their_own_units(polyelicit, table):
    path = table('name,cut,price,size\n北京,Fair,"$1,200",2 kg\nZoe\u0308,Ideal,"$1,450",2 kg\n')
    output = polyelicit("ask", path, "--max", "cut=Fair<Good<Ideal,size", "--min", "price").stdout
    one_way = ("         [1] 北京    [2] Zoe\u0308     difference\n"
               "  cut        Fair      ✓ Ideal   2 grades\n"
               "  size       2 kg        2 kg    same\n"
               "  price    ✓ $1,200      $1,450  $250\n")
    other_way = ("         [1] Zoe\u0308     [2] 北京    difference\n"
                 "  cut      ✓ Ideal       Fair    2 grades\n"
                 "  size       2 kg        2 kg    same\n"
                 "  price      $1,450    ✓ $1,200  $250\n")
    assert one_way in output or other_way in output


def test_undo_and_mistyped_answers_leave_no_trace(polyelicit, laptops):
    plain = polyelicit("ask", *laptops, stdin="1\nequal\nskip\n")
    winding = polyelicit("ask", *laptops, stdin="u\n1\n2\nUNDO\n3\nwhat\n\n e \r\ns\nq\n1\n")
    assert result(winding.stdout) == result(plain.stdout)
    assert "After 3 answers" in plain.stdout
    assert "no answer to undo" in winding.stderr and winding.stderr.count("please type") == 3


def test_endless_nonsense_is_refused(refusal, laptops):
    assert "were not answers" in refusal("ask", *laptops, stdin="x" * 5000 + "\nx" * 50)


def test_it_offers_to_go_on_past_the_stop(polyelicit, laptops):
    ask = ["ask", *laptops, "--max-questions", 2]
    assert "After 2 answers" in polyelicit(*ask, stdin="1\n" * 9).stdout
    assert "After 4 answers" in polyelicit(*ask, stdin="1\n1\nmore\n2\n2\n").stdout
    assert "After 1 answer," in polyelicit(*ask, stdin="1\n1\nundo\n").stdout


def test_a_dominating_row_needs_no_question(polyelicit, table):
    output = polyelicit("ask", table("name,a,b\nA,1,1\nB,2,2\nC,2,2\n"), "--max", "a,b").stdout
    assert not questions(output) and "Recommendation: B" in output
    assert "includes 1 other row" in output and "No change of the weights" in output


def test_a_slip_is_pointed_out(command, arc):
    interview = Interview(command, *arc, "--model", "weighted_sum", "--min-questions", 14)
    for number in range(1, 15):
        choose = min if number == 1 else max
        interview.say(1 + interview.shown.index(choose(interview.shown, key=taste("P1"))))
    interview.finish()
    assert re.search(r"fit the rest worst\n.*\n +1  P", interview.screen)


def test_a_filter_holds_for_questions_and_result(polyelicit, arc):
    output = polyelicit("ask", *arc, "--where", "gain<0.6", stdin="1\n1\n").stdout
    assert set(re.findall(r"P\d", output)) == {"P5", "P6", "P7", "P8"}


@pytest.mark.parametrize("method", METHODS)
def test_a_killed_session_goes_on_as_if_unbroken(command, polyelicit, laptops, tmp_path, method):
    ask = [*laptops, "--model", "weighted_sum", "--tolerance", 0, "--method", method]
    session = tmp_path / "mine"
    interview = Interview(command, *ask, "--session", session)
    interview.say(2)
    interview.say(1)
    interview.process.kill()
    interview.process.communicate()
    resumed = polyelicit("ask", *ask[:-4], "--session", session, stdin="2\n").stdout
    unbroken = polyelicit("ask", *ask, stdin="2\n1\n2\n").stdout
    assert questions(resumed) == questions(unbroken)[2:] and result(resumed) == result(unbroken)
    assert os.listdir(tmp_path) == ["mine"]


def test_a_file_that_does_not_load_is_left_alone(polyelicit, refusal, laptops, tmp_path):
    session = tmp_path / "mine"
    polyelicit("ask", *laptops, "--session", session, stdin="1\n2\n")
    good = session.read_bytes()
    for content in [b"my notes\n", good[:-5], good[:30], good[:-9] + b"x" + good[-8:]]:
        session.write_bytes(content)
        assert str(session) in refusal("ask", *laptops, "--session", session, stdin="1\n")
        assert session.read_bytes() == content
    session.write_bytes(good)
    swapped = [laptops[0], "--max", "memory,battery", "--min", "price", "--session", session]
    assert "saved for --model additive --max battery,memory --min price" in refusal("ask", *swapped)
    assert "overwrite the session" in refusal("ask", *laptops, "--session", session,
                                              "--report", session)
    assert session.read_bytes() == good


def test_the_table_is_never_overwritten(refusal, arc):
    before = arc[0].read_bytes()
    for option in ["--session", "--report"]:
        assert "overwrite the input" in refusal("ask", *arc, option, arc[0])
    assert arc[0].read_bytes() == before


def test_a_session_outlasts_a_change_of_rows(command, analyse, arc, tmp_path):
    session = ["--session", tmp_path / "mine"]
    interview = Interview(command, *arc, *session)
    asked = interview.answer_until_stop(taste("P8"))
    interview.finish()
    found = analyse(*arc, *session, "--where", "name!=P8")
    assert found["answers"] == asked and found["recommendation"]["name"] == "P7"


def test_control_characters_never_reach_a_terminal(command, table):
    path = table('name,a,b\n"A\x1b[2J\x07\r\nx",1,2\nB\x9b31m\u202e,2,1\nC\x1b]0;t,,1\n')
    screen, terminal = pty.openpty()
    subprocess.run([command, "ask", path, "--max", "a,b"], input=b"1\n", stdout=terminal,
                   stderr=terminal, env={**os.environ, "TERM": "xterm", "NO_COLOR": ""}, check=True)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as stream:
        shown = stream.read(1 << 16).decode(errors="ignore")
    unstyled, styles = re.subn(r"\x1b\[[0-9;]+m", "", shown)
    assert styles > 0 and "A\ufffd[2J\ufffd  x" in unstyled and "left out C\ufffd]0;t" in unstyled
    assert not re.search("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]", unstyled)
