"""The choice of the window's language in Settings, and what is said under it."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox

from hearthside.common import formatting
from hearthside.common.i18n import ENGLISH, Language, current_language, in_language, tr
from hearthside.ui.common.translations import Translations
from hearthside.ui.common.widgets import label


class LanguageChoice:
    def __init__(self, chosen: str) -> None:
        self._translations = Translations()
        self.box = QComboBox()
        self.box.addItem(tr("Same as this computer"), "")
        for code in self._translations.codes:
            self.box.addItem(_own_name(code), code)
        self.box.setCurrentIndex(max(0, self.box.findData(chosen)))
        self._first_code = self.code
        self.remarks = label(look="muted", wrap=True)
        self.box.currentIndexChanged.connect(lambda _: self._present())
        self._present()

    @property
    def code(self) -> str:
        """Is empty for the computer's own language."""
        return str(self.box.currentData())

    @property
    def is_changed(self) -> bool:
        return self.code != self._first_code

    def _language(self, code: str) -> Language:
        shown = current_language()
        return shown if code == shown.code else Language(self._translations.translator(code))

    def _present(self) -> None:
        code = self._translations.code_for(self.code)
        lines = []
        if code != current_language().code:
            lines.append(tr("The language changes the next time that Hearthside starts."))
        if code != ENGLISH:
            # Whoever chooses a language may not read the one that is on show.
            with in_language(self._language(code)):
                lines.append(tr("This translation was made by machine, and may have mistakes."))
        self.remarks.setText(" ".join(lines))
        # It has no parent at first, and showing it then would open a window.
        if not lines or self.remarks.parent():
            self.remarks.setVisible(bool(lines))


def _own_name(code: str) -> str:
    """Names a language in itself, such as “Deutsch”."""
    if code == ENGLISH:
        return "English"
    name = QLocale(code).nativeLanguageName() or code
    # Qt adds a country that the code does not name, as in “español de España”.
    return formatting.capitalized(name if "_" in code else name.split()[0])
