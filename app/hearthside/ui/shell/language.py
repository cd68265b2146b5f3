"""Gives the window its language, and the system's way of writing numbers and dates."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from hearthside.common.i18n import Language, set_language
from hearthside.config.chosen_language import chosen_language
from hearthside.config.folders import Folders
from hearthside.ui.common.translations import Translations


def follow_the_locale(folder: Path | None = None, code: str = "") -> None:
    """Makes `tr` use the system's formats, and the language of Settings or else of the system.

    `folder` holds the compiled translations. `code` overrules Settings.
    """
    locale = QLocale.system()
    translations = Translations(folder)
    code = translations.code_for(code or chosen_language(Folders.locate()))
    translate = translations.translator(code)

    def moment(timestamp: float) -> str:
        when = QDateTime.fromSecsSinceEpoch(int(timestamp))
        return locale.toString(when, QLocale.FormatType.ShortFormat)

    if locale.zeroDigit() != "0":
        # The window writes figures as 0 to 9, which Arabic separators do not go with. In Arabic,
        # a number field would also take a typed 7.5 for 75.
        QLocale.setDefault(QLocale.c())
    marks = QLocale()
    set_language(Language(translate, marks.groupSeparator(), marks.decimalPoint(), moment, code))
