"""The overlay that covers the window while files are dragged over it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from hearthside.common.i18n import tr
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import column, label


class DropZone(QFrame):
    """Covers the window during a drag, and says what dropping the files will do."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("look", "drop")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._symbol = label()
        self._title = label(look="hero")
        self._promise = label(tr("Files stay on this computer."), "muted")
        lines = (self._symbol, self._title, self._promise)
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, *lines, None))
        self.hide()

    def cover(self, will_summarize: bool, stays_here: bool) -> None:
        self._promise.setVisible(stays_here)
        self._symbol.setPixmap(theme.icon("document", theme.colors().accent, 64).pixmap(64))
        self._title.setText(
            tr("Drop for a summary") if will_summarize else tr("Drop to add to this chat")
        )
        self.setGeometry(self.window().rect().adjusted(14, 14, -14, -14))
        self.raise_()
        self.show()
