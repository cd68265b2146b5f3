"""Keeps the window's language in a file of its own, since it is needed before the store opens."""

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.config.folders import Folders


def chosen_language(folders: Folders) -> str:
    """Returns a code such as "de", or "" for the computer's own language."""
    try:
        return folders.language.read_text("ascii").strip()
    except (OSError, ValueError):
        return ""


def choose_language(folders: Folders, code: str) -> None:
    with file_errors(tr("Could not save the language")):
        folders.language.write_text(code, "ascii")
