"""Finds and loads the compiled translations: Hearthside's, and those of Qt's own texts."""

from collections.abc import Callable, Iterable
from importlib.resources import files
from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from hearthside.common.i18n import ENGLISH

_PREFIX = "hearthside_"


class Translations:
    """The files in a folder, with names like hearthside_de.qm."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or Path(str(files("hearthside.assets")))

    @property
    def codes(self) -> list[str]:
        """Lists the languages that the window can have, with English first."""
        found = (file.stem.removeprefix(_PREFIX) for file in self._folder.glob(f"{_PREFIX}*.qm"))
        return [ENGLISH, *sorted(found)]

    def code_for(self, chosen: str) -> str:
        """Returns the chosen language if it is here, or else the first that the system prefers."""
        # QTranslator would choose too, but it passes over English, which has no file.
        return _first_of([chosen, *QLocale.system().uiLanguages()], self.codes)

    def translator(self, code: str) -> Callable[[str, str, int], str]:
        """Returns the function that a `Language` translates with."""
        translator = QTranslator()
        if code != ENGLISH:
            translator.load(f"{_PREFIX}{code}", str(self._folder))
        return lambda text, remark, count: (
            translator.translate("Hearthside", text, remark, count) or ""
        )


def _first_of(preferred: Iterable[str], codes: list[str]) -> str:
    names = (each.replace("-", "_") for each in preferred)
    wanted = (code for name in names for code in (name, name.partition("_")[0]))
    return next((code for code in wanted if code in codes), ENGLISH)


def translate_qt(qt: QCoreApplication, code: str) -> None:
    """Translates the file dialogs, the menus of text fields and the standard buttons."""
    if code == ENGLISH:
        return
    translator = QTranslator(qt)
    # As with its plugins, Qt's own lookup fails in a folder with an unusual name.
    folders = (Path(PySide6.__file__).parent / each for each in ("Qt/translations", "translations"))
    if any(translator.load(f"qtbase_{code}", str(folder)) for folder in folders):
        qt.installTranslator(translator)
