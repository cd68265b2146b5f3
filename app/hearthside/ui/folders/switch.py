"""The button above a chat that says which folders it draws on, and switches them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from hearthside.app.application import Application
from hearthside.common.i18n import tr
from hearthside.domain.folders import RememberedFolder
from hearthside.ui.common.widgets import Button, literal

_LONGEST_CAPTION = 28


class FolderSwitch(Button):
    switched = Signal()
    page_requested = Signal()

    def __init__(self, application: Application) -> None:
        super().__init__(look="quiet")
        self._sessions, self._library = application.sessions, application.remembered
        self.clicked.connect(self._open_menu)

    def refresh(self) -> None:
        names = [each.name for each in self._sessions.shown.folders]
        caption = ", ".join(names) or tr("Folders: off")
        if len(caption) > _LONGEST_CAPTION:
            caption = tr("{n:,} folder(s)", "", len(names))
        spoken = tr("This chat answers from: {names}", names=", ".join(names))
        self.present(caption, "folder", spoken if names else tr("This chat uses no folder"))
        self.setVisible(bool(self._library.known))

    def _open_menu(self) -> None:
        menu, in_use = QMenu(self), self._sessions.shown.folders
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for folder in self._library.known:
            action = menu.addAction(literal(folder.name), partial(self._toggle, folder))
            action.setCheckable(True)
            action.setChecked(folder in in_use)
        menu.addSeparator()
        menu.addAction(tr("Manage folders…"), self.page_requested.emit)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _toggle(self, folder: RememberedFolder) -> None:
        session = self._sessions.shown
        session.set_folders(sorted(each.key for each in {*session.folders} ^ {folder}))
        self.switched.emit()
