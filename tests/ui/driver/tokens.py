"""The dialog that shows a text as tokens."""

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from hearthside.ui.inspector.token_view import TokenView
from ui.driver import controls
from ui.driver.part import Part


class Tokens(Part):
    """Each reading waits for the tokens to arrive."""

    @property
    def _view(self):
        view = self._user.dialog().findChild(TokenView)
        controls.wait(lambda: view.groups)
        return view

    @property
    def text(self):
        return self._view.toPlainText()

    def at(self, position):
        return self._view.groups[position][0]

    def press(self, keys):
        QTest.keySequence(self._view, keys)

    def point_at_first(self):
        """Rests the pointer on the first token, and returns the tooltip."""
        view = self._view
        spot = view.cursorRect().center() + QPoint(3, 0)
        QApplication.sendEvent(view.viewport(), QHelpEvent(QEvent.Type.ToolTip, spot, spot))
        tip = QToolTip.text()
        QToolTip.hideText()
        return tip
