"""Requests a second and latency of the example service, under a bounded load on loopback.

Usage: python3 test/bench/bench_server.py TABLE.csv --max a,b --min c

Each client starts a session, answers until it is done, and starts another. Needs redis-server.
"""
from __future__ import annotations

import json
import os
import random
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any
from urllib.parse import urlsplit

from built import BUILD, ROOT

SECONDS, MOST_REQUESTS, CLIENTS = 5, 50_000, (1, 2, 8)


def next_path(state: dict[str, Any], taste: list[float]) -> str:
    """The request of a person who adds up a weight for each criterion that a row wins."""
    first, second = state["question"]
    lead = sum(weight * (-1 if criterion["minimize"] else 1) *
               ((one["value"] > other["value"]) - (one["value"] < other["value"]))
               for weight, criterion, one, other
               in zip(taste, state["criteria"], first["cells"], second["cells"]))
    return (f"/sessions/{state['id']}/answer?first={first['row']}&second={second['row']}"
            f"&choice={'first' if lead > 0 else 'second'}&edition={state['edition']}")


def client(port: int, seed: int) -> list[float]:
    """Each request's seconds. http.client would take more of the processor than the service."""
    tastes = random.Random(seed)
    latencies: list[float] = []
    path, end = "/sessions", time.perf_counter() + SECONDS
    with socket.create_connection(("127.0.0.1", port)) as peer, peer.makefile("rb") as replies:
        while (start := time.perf_counter()) < end and len(latencies) < MOST_REQUESTS:
            peer.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            status = replies.readline()
            headers = dict(line.partition(b":")[::2] for line in iter(replies.readline, b"\r\n"))
            state = json.loads(replies.read(int(headers[b"Content-Length"])))
            latencies.append(time.perf_counter() - start)
            if b" 200 " not in status:
                raise RuntimeError(state)
            if path == "/sessions":
                taste = [tastes.expovariate(1) for _ in state["criteria"]]
            path = "/sessions" if state["done"] else next_path(state, taste)
    return latencies


def measure(port: int, clients: int) -> None:
    with ProcessPoolExecutor(clients) as pool:
        start = time.perf_counter()
        latencies = sorted(sum(pool.map(client, [port] * clients, range(clients)), []))
        rate = len(latencies) / (time.perf_counter() - start)
    median, tail = (latencies[int(share * len(latencies))] * 1e3 for share in (0.5, 0.99))
    print(f"{clients:7} {rate:10.0f} {median:10.2f} {tail:7.2f}")


def main(*arguments: str) -> None:
    script = ROOT / "examples/server/run.sh"
    with subprocess.Popen([str(script), *arguments, "--port", "0"], stdout=subprocess.PIPE,
                          env={**os.environ, "POLYELICIT_BUILD": str(BUILD)}, text=True) as service:
        try:
            assert service.stdout is not None
            port = urlsplit(service.stdout.readline().strip()).port or sys.exit(1)
            print("clients requests/s  median ms  p99 ms")
            for clients in CLIENTS:
                measure(port, clients)
        finally:
            service.terminate()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
