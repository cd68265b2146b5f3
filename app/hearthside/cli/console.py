"""Prints a command's output: results on stdout, everything else on stderr."""

import errno
import io
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TextIO

from hearthside.cli import terminal
from hearthside.common.errors import UserError, file_errors
from hearthside.common.text import storable
from hearthside.model_library.progress import ProgressTracker
from hearthside.runtime.mailbox import JobEvents, Mailbox

_LOGGED_PROGRESS_EVERY_S = 5.0
_USUAL_COLUMNS = 80
# What writing to a pipe gives once its reader, such as `head`, has all that it wanted.
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class Console:
    """A command's output streams, and the mailbox in which it waits for its jobs' events.

    Writing never raises, so that a closed or full stream cannot keep a command from saving its
    work. `check_written` reports a result that was lost.
    """

    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.mailbox = Mailbox()
        self._status_width = 0
        self._next_logged = time.monotonic() + _LOGGED_PROGRESS_EVERY_S
        self._warnings: set[str] = set()
        self._write_error: OSError | None = None
        # A Windows program with no console has no streams.
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is None:
                setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")

    @property
    def has_reader(self) -> bool:
        """Whether stdout has taken all that was written to it."""
        return self._write_error is None

    def job_events(self) -> JobEvents:
        return JobEvents(self.mailbox)

    def result(self, value: object, text: str) -> None:
        """Prints a command's result: `value` if JSON was asked for, and otherwise `text`."""
        if self.as_json:
            self.write(terminal.printable_json(value) + "\n")
        elif text:
            self.write(text if text.endswith("\n") else text + "\n")

    def write(self, text: str) -> None:
        """Writes text to stdout: as it is to a pipe or a file, and made safe to a terminal."""
        self._clear_status()
        error = _send(sys.stdout, terminal.printable(text) if sys.stdout.isatty() else text)
        self._write_error = self._write_error or error

    def check_written(self) -> None:
        """Raises a `UserError` if stdout failed, unless its reader merely stopped reading."""
        if self._write_error and self._write_error.errno not in _READER_GONE:
            with file_errors("Could not write the result"):
                raise self._write_error

    def say(self, text: str) -> None:
        """Prints a message for the user on stderr."""
        self._clear_status()
        _send(sys.stderr, f"{terminal.printable(text)}\n")

    def warn(self, text: str) -> None:
        """Prints a message unless it has been printed already."""
        if text not in self._warnings:
            self._warnings.add(text)
            self.say(text)

    def waiting_for(self, folder: Path) -> None:
        self.warn(f"Waiting for the model folder {folder}, which is slow to answer.")

    def report(self, error: UserError) -> None:
        """Prints the error that ended the command."""
        self.warn(error.happened)
        self.say(error.remedy)

    def status(self, text: str) -> None:
        """Shows progress on stderr.

        On a terminal it is one line that rewrites itself. In a log it is an occasional line.
        """
        if sys.stderr.isatty():
            # A line that wraps could not be rewritten.
            line = terminal.one_line(text, _columns() - 1)
            before, self._status_width = self._status_width, terminal.width(line)
            _send(sys.stderr, f"\r{line}{' ' * (before - self._status_width)}")
        elif time.monotonic() >= self._next_logged:
            self._next_logged = time.monotonic() + _LOGGED_PROGRESS_EVERY_S
            self.say(text)

    def tracker(self) -> ProgressTracker:
        return ProgressTracker(lambda progress: self.status(progress.describe()))

    def _clear_status(self) -> None:
        if self._status_width:
            _send(sys.stderr, f"\r{' ' * self._status_width}\r")
            self._status_width = 0


def _send(stream: TextIO, text: str) -> OSError | None:
    """Writes to a stream, and returns any error."""
    try:
        stream.write(storable(text))
        stream.flush()
    except OSError as error:
        # Send the rest to the null device, or Python would flush again at exit and complain.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        return error
    return None


def _columns() -> int:
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns or _USUAL_COLUMNS
    except (OSError, ValueError):  # Windows takes its null device for a terminal.
        return _USUAL_COLUMNS


def standard_input() -> IO[bytes]:
    """Returns stdin as bytes, or an empty stream if it has been closed."""
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def table(rows: Sequence[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    )
