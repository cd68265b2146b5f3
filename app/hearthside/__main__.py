"""The entry point, and the only place that chooses between the window and a command."""

import gc
import os
import sys
from pathlib import Path

from hearthside.errors import USER_ERROR_EXIT, UserError

_COMMANDS = ("ask", "chats", "doctor", "models", "read", "summarise", "summarize")
_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    # Imported late: a command must not load Qt, nor the window wait for the commands.
    if sys.argv[1:] and not _names_a_file(sys.argv[1]):
        from hearthside.cli.main import run_command

        return run_command(sys.argv[1:], _print_pdf)
    try:
        return _open_window([Path(word) for word in sys.argv[1:]])
    except UserError as error:
        print(f"{error.happened}\n{error.remedy}", file=sys.stderr)
        return USER_ERROR_EXIT


def _names_a_file(word: str) -> bool:
    """A command wins over a file of its name. A missing file is for the window to report."""
    if word.startswith("-") or word in _COMMANDS:
        return False
    return os.path.lexists(word) or any(mark in word for mark in (".", "/", os.sep))


def _print_pdf(title: str, markdown: str) -> bytes:
    try:
        from hearthside.ui.printing import print_pdf
    except ImportError as error:
        raise UserError(
            f"Making a PDF needs a system library that is missing ({error}).",
            "Install it, or save as .docx or .md.",
        ) from error
    return print_pdf(title, markdown)


def _open_window(files: list[Path]) -> int:
    # Qt would abort, with a message about plugins.
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise UserError(
            "There is no screen to open the window on.",
            "The commands work without one: run “hearthside --help”.",
        )
    # Collecting during the imports finds nothing and delays the window; start_qt turns it back on.
    gc.disable()
    try:
        from hearthside.ui.launch import run_window
    except ImportError as error:
        if ".so" not in str(error):
            raise
        raise UserError(
            f"The window needs a system library that is missing ({error}).",
            "Install it with the system's package manager, or start with packaging/start.py.",
        ) from error
    return run_window(files)


if __name__ == "__main__":
    sys.exit(main())
