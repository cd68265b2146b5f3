"""Gives the window the system's language, and its way of writing numbers and dates."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QTranslator

from hearthside.common.i18n import Language, set_language


def follow_the_locale(folder: Path | None = None) -> None:
    """Makes `tr` use the system's language and formats.

    `folder` holds the compiled translations, with names like hearthside_de.qm.
    """
    locale = QLocale.system()
    translator = QTranslator()
    translator.load(locale, "hearthside", "_", str(folder or files("hearthside.assets")))

    def translate(text: str, remark: str, count: int) -> str:
        return translator.translate("Hearthside", text, remark, count) or ""

    def moment(timestamp: float) -> str:
        when = QDateTime.fromSecsSinceEpoch(int(timestamp))
        return locale.toString(when, QLocale.FormatType.ShortFormat)

    if locale.zeroDigit() != "0":
        # The window writes figures as 0 to 9, which Arabic separators do not go with. In Arabic,
        # a number field would also take a typed 7.5 for 75.
        QLocale.setDefault(QLocale.c())
    marks = QLocale()
    set_language(Language(translate, marks.groupSeparator(), marks.decimalPoint(), moment))
