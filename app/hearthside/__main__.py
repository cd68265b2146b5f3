"""The entry point, and the only place that chooses between the window and a command."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hearthside.common.errors import USER_ERROR_EXIT, UserError
from hearthside.common.file_permissions import keep_files_private

if TYPE_CHECKING:
    from hearthside.model_library.model_store import InstalledModel
    from hearthside.runtime.options import RunOptions

_INSTALL_LIBRARY = "Install it with the system's package manager."
_ERROR_ICON = 0x10
_COMMANDS = (
    *("ask", "chats", "compare", "doctor", "extract", "folders", "models", "read", "rewrite"),
    *("serve", "size", "summarise", "summarize", "tokens", "translate", "verify"),
)
_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    keep_files_private()
    # Imported late: a command must not load Qt, nor the window wait for the commands.
    if sys.argv[1:] and not _names_a_file(sys.argv[1]):
        from hearthside.cli.main import run_command

        return run_command(sys.argv[1:], _print_pdf, _self_test)
    try:
        return _open_window([Path(word) for word in sys.argv[1:]])
    except UserError as error:
        from hearthside.cli.console import Console

        Console().report(error)
        return USER_ERROR_EXIT
    except Exception as error:
        if sys.platform == "win32" and sys.stderr is None:
            import ctypes

            # With no console, and perhaps no Qt, the user would otherwise see nothing at all.
            text = "Hearthside cannot start. Install it again, or tell your IT department:"
            ctypes.windll.user32.MessageBoxW(
                None, f"{text}\n\n{error!r}", "Hearthside", _ERROR_ICON
            )
        raise


def _names_a_file(word: str) -> bool:
    """Says whether the first argument is a file to open, and not a command or a flag.

    A command wins over a file of the same name. A missing file counts, so that the window can
    report it.
    """
    if word.startswith("-") or word in _COMMANDS:
        return False
    return os.path.lexists(word) or any(mark in word for mark in (".", "/", os.sep))


def _print_pdf(title: str, markdown: str) -> bytes:
    with _importing_qt("Making a PDF", "Install it, or save as .docx or .md."):
        from hearthside.ui.common.printing import print_pdf
    return print_pdf(title, markdown)


def _self_test(
    options: "RunOptions", helpers: "Sequence[InstalledModel]", screenshot: Path | None
) -> Iterator[tuple[str, str]]:
    if not _has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ.setdefault("QT_LOGGING_RULES", "*.warning=false")
    with _importing_qt("The window", _INSTALL_LIBRARY):
        from hearthside.ui.shell.self_test import self_test
    return self_test(options, helpers, screenshot)


def _open_window(files: list[Path]) -> int:
    # With no screen, Qt would abort with a message about plugins.
    if not _has_screen():
        raise UserError(
            "There is no screen to open the window on.",
            "The commands work without one: run “hearthside --help”.",
        )
    # Garbage collection during the imports frees nothing and delays the window. `start_qt` turns it
    # back on.
    gc.disable()
    with _importing_qt("The window", _INSTALL_LIBRARY):
        from hearthside.ui.shell.language import follow_the_locale

        follow_the_locale()
        from hearthside.config.folders import Folders
        from hearthside.ui.shell.single_instance import SingleInstance

    folders = Folders.locate()
    with closing(SingleInstance(folders)) as single:
        # Before the window's modules are loaded: Explorer makes a launch for each selected file.
        if single.hand_over(files):
            return 0
        with _importing_qt("The window", _INSTALL_LIBRARY):
            from hearthside.ui.shell.launch import run_window
        return run_window(folders, single, files)


def _has_screen() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, _SCREEN_VARIABLES))


@contextmanager
def _importing_qt(purpose: str, remedy: str) -> Iterator[None]:
    """Turns a missing system library, met while importing Qt, into a `UserError`."""
    try:
        yield
    except ImportError as error:
        if ".so" not in str(error):
            raise
        raise UserError(
            f"{purpose} needs a system library that is missing ({error}).", remedy
        ) from error


if __name__ == "__main__":
    sys.exit(main())
