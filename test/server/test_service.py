import csv
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice

import pytest
from conftest import CRITERIA, LAPTOPS, ROOT, SERVER, Worker, program, wait_until

from polyelicit import Problem, Session

STEPS = ["first", "second", "equal", "first", "undo", "skip", "second", "undo", "undo", "first"]


def take(worker, state, step):
    return worker.undo(state) if step == "undo" else worker.answer(state, step)


def substance(state):
    return {**state, "id": None, "revision": None}


def test_a_session_outlives_its_workers_and_counts_a_request_once(worker):
    steady = worker()
    unbroken = steady.start()
    workers = [worker(), worker()]
    state = workers[0].start()
    for number, step in enumerate(STEPS):
        if number == len(STEPS) // 2:
            workers[0].process.kill()
            workers[0] = worker()
        once = take(workers[number % 2], state, step)
        state = take(workers[1 - number % 2], state, step)
        unbroken = take(steady, unbroken, step)
        assert substance(once) == substance(state) == substance(unbroken)
    assert state["answers"] == 4


def test_the_service_asks_what_the_library_would(worker):
    with open(LAPTOPS) as file:
        names = ["battery", "memory", "screen", "price", "weight"]
        table = [[re.sub("[^0-9.]", "", row[name]) for name in names]
                 for row in csv.DictReader(islice(file, 1, None))]
    session = Session(Problem(table, minimize=[3, 4]))
    service = worker()
    state = service.start()
    while not session.stop_reason():
        assert not state["done"]
        assert tuple(item["row"] for item in state["question"]) == session.next_query()
        session.answer(*session.next_query(), "second")
        state = service.answer(state, "second")
    assert state["done"]
    assert state["recommendation"]["row"] == session.recommend()
    assert [(each["item"]["row"], each["chance"]) for each in state["leaders"]] == session.leaders()


def test_racing_requests_lose_no_answer(worker):
    workers = [worker("--threads", "4"), worker("--threads", "4")]
    state = workers[0].start()
    pairs = list(combinations(range(9), 2))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda rows: workers[sum(rows) % 2].answer(state, "first", rows), pairs))
    assert workers[0].look(state)["answers"] == len(pairs)


def test_ids_are_random_and_expire(worker):
    service = worker("--expire", "1")
    states = [service.start() for _ in range(20)]
    assert all(re.fullmatch("[0-9a-f]{32}", state["id"]) for state in states)
    assert all(len(set(digits)) > 3 for digits in zip(*(state["id"] for state in states)))
    wait_until(lambda: "error" in service.look(states[0], expect=None))
    assert "expired" in service.look(states[0], expect=404)["error"]


def test_a_session_moves_to_an_updated_table_but_a_stale_click_does_not(worker, tmp_path):
    _, header, *rows = LAPTOPS.read_text().splitlines()
    (tmp_path / "new.csv").write_text("\n".join([header, *reversed(rows)]))
    old, new = worker(), worker(table=tmp_path / "new.csv")
    state = old.answer(old.start(), "first")
    assert "changed" in new.answer(state, "first", expect=409)["error"]
    assert new.answer(new.look(state), "first")["answers"] == 2


@pytest.mark.parametrize("gains", ["battery", "memory,battery,screen"])
def test_a_session_does_not_move_to_other_criteria(worker, gains):
    service = worker()
    state = service.answer(service.start(), "first")
    other = worker(criteria=["--max", gains, "--min", "price,weight"])
    assert "error" in other.look(state, expect=404)
    assert service.look(state) == state


@pytest.mark.parametrize("mark, value", [(",", 1.25), (".", 1250)])
def test_the_decimal_mark_can_be_given(worker, tmp_path, mark, value):
    (tmp_path / "marks.csv").write_text("name;size\nA;1,250\nB;1\n")
    service = worker("--decimal", mark, table=tmp_path / "marks.csv", criteria=["--max", "size"])
    assert service.start()["recommendation"]["cells"][0]["value"] == value


def test_nothing_is_lost_while_redis_is_down(worker, redis):
    service = worker("--threads", "1")
    state = service.answer(service.start(), "first")
    redis.stop()
    service.answer(state, "first", expect=503)
    redis.start()
    assert service.look(state) == state


def test_bad_requests_are_refused_and_change_nothing(worker):
    service = worker()
    state = service.start()
    for choice, rows, words in [("third", (0, 1), "choice must be"), ("first", (0, -1), "two rows"),
                                ("first", ("1x", 0), "two rows"), ("first", (0, 9999), "row 9999"),
                                ("first", (3, 3), "3")]:
        assert words in service.answer(state, choice, rows, expect=400)["error"]
    service.undo(state, expect=400)
    service.request("POST", f"/sessions/{state['id']}/undo", 400)
    for path in ("/sessions", "/sessions/abc", f"/sessions/{state['id']}/undo", "/nothing"):
        service.request("GET", path, 404)
    assert service.look(state) == state


def test_a_session_has_a_bounded_length(worker):
    service = worker()
    state = service.start()
    *pairs, last = islice(combinations(range(21), 2), 201)
    for rows in pairs:
        service.answer(state, "skip", rows)
    assert "full" in service.answer(state, "skip", last, expect=400)["error"]


@pytest.mark.parametrize("options, status, words", [
    (["--name", "colour"], 2, "colour"), (["--port", "70000"], 2, "--port"), ([], 1, "Redis at"),
    (["--max", "battery"], 2, "give --max once"), (["--decimal", ";"], 2, "--decimal must")])
def test_a_bad_start_names_its_cause(tmp_path, options, status, words):
    result = subprocess.run([SERVER, LAPTOPS, *CRITERIA, "--redis", tmp_path / "none", *options],
                            capture_output=True, text=True, timeout=60)
    assert result.returncode == status
    assert words in result.stderr


def test_control_characters_stay_off_the_terminal(tmp_path):
    table = tmp_path / "table.csv"
    table.write_text("name,caf\u00e9\x1b[2J\na,1\nb,2\n")
    result = subprocess.run([SERVER, table, "--max", "size", "--redis", tmp_path / "none"],
                            capture_output=True, text=True)
    assert "caf\u00e9?[2J" in result.stderr


def test_redis_is_reached_by_host_and_port(start, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = start([program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--dir",
                 tmp_path], stdout=subprocess.PIPE).stdout
    assert any("Ready to accept" in line for line in log)
    service = Worker(start([SERVER, LAPTOPS, *CRITERIA, "--redis", f"127.0.0.1:{port}", "--port",
                            "0"], stdout=subprocess.PIPE))
    assert service.look(service.start())["answers"] == 0


def test_the_script_starts_both_and_cleans_up(start, tmp_path_factory, monkeypatch):
    program("redis-server")
    folder = tmp_path_factory.mktemp("script")
    monkeypatch.setenv("TMPDIR", str(folder))
    service = Worker(start([ROOT / "examples/server/run.sh", LAPTOPS, *CRITERIA, "--port", "0"],
                           stdout=subprocess.PIPE))
    assert service.answer(service.start(), "first")["answers"] == 1
    service.process.terminate()
    assert service.process.stdout.read() == ""
    service.process.wait()
    assert not list(folder.iterdir())
