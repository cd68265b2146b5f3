"""The line above a chat: its title, and the buttons for its folders and its instructions."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from hearthside.app.application import Application
from hearthside.common.i18n import tr
from hearthside.ui.common import dialogs
from hearthside.ui.common.widgets import Button, ElidedLabel, row
from hearthside.ui.folders.switch import FolderSwitch


class ChatHeader(QFrame):
    sidebar_toggled = Signal()

    def __init__(self, application: Application) -> None:
        super().__init__()
        self._sessions = application.sessions
        self._is_locked = application.policy.lock_instructions
        self._title = ElidedLabel("strong")
        self._instructions = Button("", self.edit_instructions, look="quiet")
        self.folders = FolderSwitch(application)
        name = tr("Chat list (Ctrl+B)")
        toggle = Button("", self.sidebar_toggled.emit, icon="sidebar", look="quiet", name=name)
        layout = row(toggle, self._title, self.folders, self._instructions, margins=(12, 14, 6, 12))
        layout.setStretch(1, 1)
        self._row = layout
        self.setLayout(layout)

    def add(self, widget: QWidget) -> None:
        self._row.addWidget(widget)

    def present(self) -> None:
        chat = self._sessions.shown.conversation.chat
        self._title.setText(chat.title or tr("New chat"))
        self.folders.refresh()
        self._instructions.present(
            tr("Instructions: on") if chat.instructions else tr("Instructions"),
            "lock" if self._is_locked else "instructions",
            tr("Instructions for this chat (Ctrl+I)"),
        )

    def edit_instructions(self) -> None:
        text = self._sessions.shown.conversation.chat.instructions
        if self._is_locked:
            dialogs.show_locked_instructions(self, text)
        else:
            dialogs.edit_instructions(
                self, text, lambda new: self._sessions.shown.set_instructions(new)
            )
