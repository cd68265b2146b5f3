"""The log file. It holds events and tracebacks, never the text of a chat."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from hearthside.storage.folders import Folders


def log_path(folders: Folders) -> Path:
    return folders.logs / "hearthside.log"


def start_logging(folders: Folders) -> logging.Handler:
    handler = RotatingFileHandler(
        log_path(folders), maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logger = logging.getLogger("hearthside")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    return handler


def stop_logging(handler: logging.Handler) -> None:
    logging.getLogger("hearthside").removeHandler(handler)
    handler.close()
