"""A Redis and workers of the tests' own, on a private socket and free loopback ports."""
import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

ROOT = Path(__file__).parents[2]
SERVER = Path(os.environ["POLYELICIT_BUILD"]) / "examples/server/polyelicit_server"
LAPTOPS = ROOT / "examples/data/laptops.csv"
CRITERIA = ["--max", "battery,memory,screen", "--min", "price,weight"]


def program(name):
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return path


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


class Redis:
    def __init__(self, start, folder):
        self.socket = folder / "redis"
        self._start = lambda: start([program("redis-server"), "--port", "0", "--dir", folder,
                                     "--unixsocket", self.socket], stdout=subprocess.DEVNULL)
        self.start()

    def start(self):
        self.process = self._start()
        wait_until(lambda: self.command("PING") == "PONG")

    def stop(self):
        self.command("SHUTDOWN", "SAVE")
        self.process.wait()

    def command(self, *words):
        return subprocess.run([program("redis-cli"), "-s", self.socket, *words], text=True,
                              capture_output=True).stdout.strip()


class Worker:
    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:")

    def request(self, method, path, expect=200, **query):
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=60)
        connection.request(method, f"{path}?{urlencode(query)}")
        response = connection.getresponse()
        body = json.load(response)
        connection.close()
        assert expect in (None, response.status), body
        return body

    def start(self):
        return self.request("POST", "/sessions")

    def look(self, state, expect=200):
        return self.request("GET", f"/sessions/{state['id']}", expect)

    def answer(self, state, choice, rows=None, expect=200):
        first, second = rows or (item["row"] for item in state["question"])
        return self.request("POST", f"/sessions/{state['id']}/answer", expect, first=first,
                            second=second, choice=choice, edition=state["edition"])

    def undo(self, state, expect=200):
        return self.request("POST", f"/sessions/{state['id']}/undo", expect,
                            revision=state["revision"])


@pytest.fixture
def start():
    """Starts a process that ends with the test."""
    with ExitStack() as stack:
        def launch(command, **arguments):
            process = stack.enter_context(subprocess.Popen(command, text=True, **arguments))
            stack.callback(process.terminate)
            return process
        yield launch


@pytest.fixture
def redis(start, tmp_path_factory):
    return Redis(start, tmp_path_factory.mktemp("redis"))


@pytest.fixture
def worker(start, redis):
    def launch(*options, table=LAPTOPS, criteria=CRITERIA):
        return Worker(start([SERVER, table, *criteria, "--redis", redis.socket, "--port", "0",
                             *options], stdout=subprocess.PIPE))
    return launch
