"""Who may read the files that this process makes."""

import os
from contextlib import suppress
from pathlib import Path

_usual_mask: int | None = None


def keep_files_private() -> None:
    """For the whole process, so that no file can be forgotten. Windows has its own rules."""
    global _usual_mask
    _usual_mask = os.umask(0o077)


def share_as_usual(file: Path) -> None:
    """For a file that the user saves, perhaps into a team's folder."""
    if _usual_mask is not None:
        with suppress(OSError):  # Memory sticks and some shares have no modes.
            file.chmod(0o666 & ~_usual_mask)
