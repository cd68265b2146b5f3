"""The log file. It holds events and tracebacks, never the text of a chat."""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from hearthside.config.folders import Folders

_MOST_LINES = 200


class _PrivateFormatter(logging.Formatter):
    def formatException(self, details: Any) -> str:
        """Format a traceback with each exception's type, but not its message.

        A message can quote the user's text that caused it.
        """
        lines = list[str]()
        error = details[1]
        while error and len(lines) < _MOST_LINES:
            lines += [*traceback.format_tb(error.__traceback__), f"{type(error).__name__}\n"]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


class _QuietFileHandler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Ignore a failure to write the log.

        A full disk is reported by whatever the user was doing.
        """


def log_path(folders: Folders) -> Path:
    return folders.logs / "hearthside.log"


def start_logging(folders: Folders) -> logging.Handler:
    handler = _QuietFileHandler(
        log_path(folders),
        maxBytes=1_000_000,
        backupCount=1,
        encoding="utf-8",
        errors="backslashreplace",
        delay=True,
    )
    handler.setFormatter(_PrivateFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logger = logging.getLogger("hearthside")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    return handler


def stop_logging(handler: logging.Handler) -> None:
    logging.getLogger("hearthside").removeHandler(handler)
    with suppress(OSError):
        handler.close()
