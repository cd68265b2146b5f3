"""The table in the dialog that is on top."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from ui.driver import controls
from ui.driver.part import Part


class Grid(Part):
    @property
    def _view(self):
        return self._user.dialog().findChild(QTableView)

    def rows(self):
        model = self._view.model()
        width = range(model.columnCount())
        return [[model.index(y, x).data() for x in width] for y in range(model.rowCount())]

    def type_into(self, row, column, text):
        view = self._view
        self._user.focus_dialog()
        view.setCurrentIndex(view.model().index(row, column))
        QTest.keySequence(view, "F2")
        (editor,) = controls.wait(lambda: controls.shown(view, QLineEdit))
        QTest.keyClicks(editor, text)
        QTest.keySequence(editor, "Return")
        controls.wait(lambda: not controls.shown(view, QLineEdit))
