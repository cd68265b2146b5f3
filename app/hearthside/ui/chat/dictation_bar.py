"""The bar in the message box that shows that the microphone is on."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from hearthside.common.i18n import tr
from hearthside.ui.common.widgets import Button, ProgressBar, Symbol, label, row


class DictationBar(QFrame):
    def __init__(self, on_done: Callable[[], object]) -> None:
        super().__init__()
        self.status = label(look="strong")
        self._symbol = Symbol("microphone", "danger", 20)
        self._level = ProgressBar(tr("How loud it is"))
        self._level.setMaximumWidth(140)
        self._done = Button(tr("Done"), on_done, name=tr("Done dictating"))
        parts = (self._symbol, self.status, self._level, None, self._done)
        self.setLayout(row(*parts, spacing=10, margins=(6, 8, 6, 12)))
        self.setProperty("look", "file")

    def present(self, status: str, level: float | None) -> None:
        """The level, from 0 to 1, is given only while the microphone is on."""
        self.status.setText(status)
        self._level.show_fraction(level)
        self._symbol.setVisible(level is not None)
        self._done.setVisible(level is not None)
        self.setVisible(bool(status))
