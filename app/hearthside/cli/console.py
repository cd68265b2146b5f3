"""Prints a command's output: results on stdout, everything else on stderr."""

import io
import json
import os
import re
import sys
import time
from collections.abc import Sequence
from typing import IO

from hearthside.common.errors import file_errors
from hearthside.model_library.progress import ProgressTracker
from hearthside.runtime.mailbox import JobEvents, Mailbox

# A terminal would obey these, and they can come from a model or a pasted text.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LOGGED_PROGRESS_EVERY_S = 5.0


class Console:
    """A command's output streams, and the mailbox in which it waits for its jobs' events."""

    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.mailbox = Mailbox()
        self._status_width = 0
        self._next_logged = time.monotonic() + _LOGGED_PROGRESS_EVERY_S

    def job_events(self) -> JobEvents:
        return JobEvents(self.mailbox)

    def result(self, value: object, text: str) -> None:
        """Prints a command's result: `value` if JSON was asked for, and otherwise `text`."""
        if self.as_json:
            self.write(json.dumps(value, ensure_ascii=False) + "\n")
        elif text:
            self.write(text if text.endswith("\n") else text + "\n")

    def write(self, text: str) -> None:
        """Writes text to stdout as it is, except for control characters on a terminal."""
        self._clear_status()
        if sys.stdout.isatty():
            text = _CONTROL_CHARACTERS.sub("\ufffd", text.replace("\r", ""))
        try:
            print(text, end="", flush=True)
        except OSError as error:
            # Send the rest to the null device, or Python would flush again at exit and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                raise
            with file_errors("Could not write the result"):
                raise

    def say(self, text: str) -> None:
        """Prints a message for the user on stderr."""
        self._clear_status()
        print(_CONTROL_CHARACTERS.sub("\ufffd", text), file=sys.stderr, flush=True)

    def status(self, text: str) -> None:
        """Shows progress on stderr.

        On a terminal it is one line that rewrites itself. In a log it is an occasional line.
        """
        if sys.stderr.isatty():
            print(f"\r{text:<{self._status_width}}", end="", file=sys.stderr, flush=True)
            self._status_width = len(text)
        elif time.monotonic() >= self._next_logged:
            self._next_logged = time.monotonic() + _LOGGED_PROGRESS_EVERY_S
            self.say(text)

    def tracker(self) -> ProgressTracker:
        return ProgressTracker(lambda progress: self.status(progress.describe()))

    def _clear_status(self) -> None:
        if self._status_width:
            print("\r" + " " * self._status_width, end="\r", file=sys.stderr, flush=True)
            self._status_width = 0


def standard_input() -> IO[bytes]:
    """Returns stdin as bytes, or an empty stream if it has been closed."""
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def table(rows: Sequence[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    )
