"""Prepares a process for Qt's FFmpeg plugin, before anything in it touches sound."""

import os
import sys
from functools import cache
from importlib.resources import files


@cache
def prepare_ffmpeg() -> None:
    # A playlist that passes for a recording must not be followed.
    os.environ["QT_FFMPEG_PROTOCOL_WHITELIST"] = "none"
    if sys.platform == "win32":
        # PySide puts FFmpeg's libraries on PATH, where the installed program never looks.
        os.add_dll_directory(str(files("PySide6")))
