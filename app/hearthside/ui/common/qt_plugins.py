"""Tells Qt where its plugins are."""

from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication


def locate_plugins() -> None:
    """Adds PySide's plugin folders to Qt's search path. Call it before Qt starts.

    PySide's own lookup fails in a folder with a name like “Programme, 程序”.
    """
    for place in ("Qt/plugins", "plugins"):
        if (folder := Path(PySide6.__file__).parent / place).is_dir():
            QCoreApplication.addLibraryPath(str(folder))
