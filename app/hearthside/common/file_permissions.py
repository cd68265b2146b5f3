"""Controls who may read the files that this process creates."""

import os
import sys
from contextlib import suppress
from pathlib import Path

# On Windows, 0o700 would replace the profile's rights with the owner's, and the owner of what is
# made with "Run as administrator" is not the user.
PRIVATE_FOLDER = 0o777 if sys.platform == "win32" else 0o700

_original_umask: int | None = None


def keep_files_private() -> None:
    """Makes every file that this process creates readable by its user alone.

    It sets the umask of the whole process, so that no file can be forgotten. Windows has its own
    rules.
    """
    global _original_umask
    _original_umask = os.umask(0o077)


def share_as_usual(file: Path) -> None:
    """Gives a file the permissions that the user's own umask would have given it.

    This is for files that the user saves, perhaps into a team's folder.
    """
    if _original_umask is not None:
        with suppress(OSError):  # Memory sticks and some shares have no modes.
            file.chmod(0o666 & ~_original_umask)
