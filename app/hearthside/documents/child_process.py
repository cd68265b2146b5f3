"""Runs a child process that answers in lines of JSON, and ends it if it hangs or swells."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import IO, Any

import psutil

from hearthside.common import formatting
from hearthside.common.clock import Deadline
from hearthside.common.errors import CancelledError
from hearthside.common.i18n import tr

_POLL_S = 0.05


class ChildError(Exception):
    """The child has crashed or been ended. Its text is a sentence for the user."""


class ChildProcess:
    def __init__(self, command: Sequence[str], silence_s: float, memory_bytes: int) -> None:
        self._silence_s, self._memory_bytes = silence_s, memory_bytes
        command, variables = _without_go_between(command)
        self._process = subprocess.Popen(
            command,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A library's warnings may quote the document, so they are not logged.
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._pump = threading.Thread(
            target=_forward, args=(self._process.stdout, self._lines), name="documents", daemon=True
        )
        self._pump.start()

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def send(self, request: Mapping[str, object], data: bytes = b"") -> None:
        self.write(json.dumps(request).encode() + b"\n", data)

    def write(self, *pieces: bytes) -> None:
        assert self._process.stdin
        # A child that has died is noticed when its answer is awaited.
        with suppress(OSError):
            self._process.stdin.writelines(pieces)
            self._process.stdin.flush()

    def end_input(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def receive(self, name: str, cancelled: Callable[[], bool]) -> list[Any]:
        """Returns the next answer. `name` is that of the file, for a `ChildError`."""
        give_up = Deadline(self._silence_s)
        while True:
            if cancelled():
                raise CancelledError
            if self._memory_used() > self._memory_bytes:
                fault = tr(
                    "{name} needs more than {size} of memory to read.",
                    name=name,
                    size=formatting.size(self._memory_bytes),
                )
                break
            try:
                line = self._lines.get(timeout=_POLL_S)
            except queue.Empty:
                if not give_up.has_passed:
                    continue
                fault = tr(
                    "{name} made no progress for {duration}.",
                    name=name,
                    duration=formatting.duration(self._silence_s),
                )
                break
            if line.endswith(b"\n"):
                return list(json.loads(line))
            fault = tr("{name} could not be read: it made the reader crash.", name=name)
            break
        self.close()
        raise ChildError(fault)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._pump.join()
        self.end_input()
        assert self._process.stdout
        self._process.stdout.close()

    def _memory_used(self) -> int:
        try:
            return int(psutil.Process(self._process.pid).memory_info().rss)
        except psutil.Error:
            return 0


def _without_go_between(command: Sequence[str]) -> tuple[Sequence[str], dict[str, str] | None]:
    """Returns a command and its variables that start Python itself, as `multiprocessing` does.

    On Windows, a virtual environment's python.exe only starts the real one. Its memory would be
    watched, and its end awaited, in place of the reader's.
    """
    if sys.platform == "win32" and command[0] == sys.executable and sys.prefix != sys.base_prefix:
        python = getattr(sys, "_base_executable", sys.executable)
        return [python, *command[1:]], os.environ | {"__PYVENV_LAUNCHER__": sys.executable}
    return command, None


def _forward(pipe: IO[bytes], lines: "queue.SimpleQueue[bytes]") -> None:
    for line in pipe:
        lines.put(line)
    lines.put(b"")
