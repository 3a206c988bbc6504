"""Starts a server on a free loopback port, and calls it as an agent would."""

import http.client
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson


class Server:
    def __init__(self, process: "subprocess.Popen[bytes]", port: int) -> None:
        self.process, self.port = process, port
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def time(self, request: Any) -> tuple[float, Any]:
        """The round trip of one check in milliseconds, and its answer."""
        body = orjson.dumps(request)
        started = time.perf_counter()
        self._connection.request("POST", "/check", body, {"content-type": "application/json"})
        response = self._connection.getresponse()
        answer = response.read()
        elapsed = 1000 * (time.perf_counter() - started)
        if response.status != 200:
            raise RuntimeError(f"/check answered {response.status}: {answer[:200]!r}")
        return elapsed, orjson.loads(answer)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(module: Sequence[str], log: Path, settings: Mapping[str, str]) -> Iterator[Server]:
    port = free_port()
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("STEPWARDEN_")}
    with log.open("ab") as output:
        command = [sys.executable, "-m", *module, "--port", str(port)]
        process = subprocess.Popen(command, env=inherited | dict(settings), stdout=output, stderr=output)
    try:
        while not _answers(port):
            if process.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.05)
        yield Server(process, port)
    finally:
        process.terminate()
        process.wait()


def _answers(port: int) -> bool:
    with suppress(OSError):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", "/readyz")
        connection.getresponse().read()
        connection.close()
        return True
    return False
