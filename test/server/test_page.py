"""Clicks through the page in headless Chromium. Screenshots are left in the build folder."""
import base64
import json
import os
import subprocess

import pytest
from conftest import LAPTOPS, SERVER, program, wait_until

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--remote-debugging-pipe", *(["--no-sandbox"] if os.geteuid() == 0 else [])]


class Browser:
    """Speaks Chromium's DevTools protocol: JSON messages, each ended by a NUL."""

    def __init__(self, process):
        self.process, self.sent, self.unread, self.tab = process, 0, b"", {}
        target = self.call("Target.createTarget", url="about:blank")
        self.tab = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Emulation.setDeviceMetricsOverride", width=1000, height=950, mobile=False,
                  deviceScaleFactor=1)

    def call(self, method, **params):
        self.sent += 1
        message = json.dumps({"id": self.sent, "method": method, "params": params, **self.tab})
        os.write(self.process.stdin.fileno(), message.encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                chunk = os.read(self.process.stdout.fileno(), 1 << 16)
                assert chunk, "Chromium has ended"
                self.unread += chunk
            text, self.unread = self.unread.split(b"\0", 1)
            reply = json.loads(text)
            if reply.get("id") == self.sent:
                return reply["result"]

    def evaluate(self, code):
        reply = self.call("Runtime.evaluate", expression=code, returnByValue=True)
        assert "exceptionDetails" not in reply
        return reply["result"].get("value")

    def settle(self):
        wait_until(lambda: self.evaluate("document.querySelector('main')?.ariaBusy") == "false")

    def open(self, url):
        self.evaluate("document.body.replaceChildren()")
        self.call("Page.navigate", url=url)
        self.settle()

    def click(self, name):
        box = self.evaluate(f"document.getElementById('{name}').getBoundingClientRect().toJSON()")
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["x"] + box["width"] / 2, y=box["y"] + box["height"] / 2)
        self.settle()

    def press(self, key):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key)
        self.settle()

    def texts(self, selector):
        return self.evaluate(
            f"[...document.querySelectorAll('{selector}')].map(each => each.textContent)")

    def screenshot(self, name):
        image = self.call("Page.captureScreenshot")["data"]
        (SERVER.parent / name).write_bytes(base64.b64decode(image))


@pytest.fixture
def browser(start, tmp_path):
    # Chromium reads the protocol from descriptor 3, and writes it to 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh",
               program("chromium"), *FLAGS, f"--user-data-dir={tmp_path / 'profile'}"]
    return Browser(start(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))


def test_a_person_clicks_through_to_a_recommendation(worker, browser):
    service = worker()
    state = service.start()
    browser.open(service.url)
    for choice in ("first", "equal", "skip", "second"):
        assert browser.texts(".card strong") == [item["name"] for item in state["question"]]
        browser.click(choice)
        state = service.answer(state, choice)
    browser.screenshot("question.png")
    browser.press("u")
    state = service.undo(state)
    browser.open(service.url)
    assert browser.texts("#step") == ["Question 4"]
    while not state["done"]:
        browser.press("2")
        state = service.answer(state, "second")
    assert browser.texts(".chosen strong") == [state["recommendation"]["name"]]
    assert len(browser.texts("#leaders li")) == len(state["leaders"])
    browser.screenshot("recommendation.png")
    browser.click("more")
    assert browser.texts("#step") == [f"Question {state['answers'] + 1}"]
    browser.click("restart")
    assert browser.texts("#step, #trouble") == ["Question 1", ""]


def test_names_stay_text(worker, browser, tmp_path):
    _, header, *rows = LAPTOPS.read_text().splitlines()
    prefix = "<b>Café</b> &amp; "
    (tmp_path / "marked.csv").write_text("\n".join([header, *(prefix + row for row in rows)]))
    browser.open(worker(table=tmp_path / "marked.csv").url)
    assert [text.startswith(prefix) for text in browser.texts(".card, #leaders li")] == [True] * 7
    assert browser.texts("b") == []


def test_the_page_recovers_from_an_outage_and_an_expiry(worker, redis, browser):
    browser.open(worker("--threads", "1").url)
    redis.stop()
    browser.click("first")
    assert "down" in browser.texts("#trouble")[0]
    redis.start()
    browser.click("first")
    assert browser.texts("#step, #trouble") == ["Question 2", ""]
    redis.command("FLUSHALL")
    browser.click("first")
    step, trouble = browser.texts("#step, #trouble")
    assert step == "Question 1" and "expired" in trouble
