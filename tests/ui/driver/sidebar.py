"""The list of chats."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QListView

from ui.driver import controls
from ui.driver.part import Part


class Sidebar(Part):
    @property
    def _list(self):
        return controls.named(self._window, QListView, "Chats")

    def lines(self):
        """The headings and the titles, from the top."""
        return [row.data() for row in self._rows()]

    def titles(self):
        return [row.data() for row in self._chats()]

    @property
    def selected(self):
        """The title that is marked, or None."""
        return self._list.currentIndex().data()

    def search(self, text):
        controls.named(self._window, QLineEdit, "Search chats").setText(text)

    def focus(self):
        self._list.setFocus()

    def click(self, position):
        """Clicks the chat at that position in the list, and does not wait for it to open."""
        row = self._chats()[position]
        self._list.scrollTo(row)
        controls.click(self._list.viewport(), self._list.visualRect(row).center())

    def click_line(self, text):
        row = self._rows()[self.lines().index(text)]
        controls.click(self._list.viewport(), self._list.visualRect(row).center())

    def open(self, title):
        position = self._position_of(title)
        chat_id = self._list.model().chat_at(self._chats()[position]).id
        self.click(position)
        controls.wait(lambda: self._user.chat.id == chat_id)

    def choose_from_menu(self, title, action):
        position = self._position_of(title)
        area = self._list.visualRect(self._chats()[position])
        controls.click(self._list.viewport(), QPoint(area.right() - 10, area.center().y()))
        self._user.click_in_menu(action)
        controls.activate(self._window)

    def delete(self, title):
        self.choose_from_menu(title, "Delete")
        self._user.notice(f"Deleted “{title}”")

    def press_delete(self):
        QTest.keyClick(self._list, Qt.Key.Key_Delete)

    def undo_delete(self):
        self._user.click("Undo", self._user.notice("Deleted “"))

    def let_undo_lapse(self):
        self._internals.finish_deleting()

    def _position_of(self, title):
        controls.wait(lambda: title in self.titles())
        assert self.titles().count(title) == 1
        return self.titles().index(title)

    def _rows(self):
        model = self._list.model()
        return [model.index(row) for row in range(model.rowCount())]

    def _chats(self):
        return [row for row in self._rows() if row.flags() & Qt.ItemFlag.ItemIsSelectable]
