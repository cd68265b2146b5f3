"""Small dialogs. None blocks: the reply behind it keeps streaming."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QPlainTextEdit, QWidget

from hearthside.ui.locks import lock_note
from hearthside.ui.widgets import Button, column, label, row


class Dialog(QDialog):
    def __init__(
        self, parent: QWidget, title: str, body: QLayout, action: str, can_cancel: bool = True
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Hearthside")
        self.setAccessibleName(title)
        self.setMinimumWidth(460)
        self.accept_button = Button(action, self.accept, look="primary")
        self.accept_button.setDefault(True)
        buttons = row(None)
        if can_cancel:
            buttons.addWidget(Button("Cancel", self.reject))
        buttons.addWidget(self.accept_button)
        self.setLayout(
            column(label(title, "title", wrap=True), body, 4, buttons, spacing=14, margins=(22, 24))
        )


def confirm(
    parent: QWidget, title: str, text: str, action: str, then: Callable[[], object]
) -> None:
    # A long address has no spaces to wrap at.
    words = [" ".join(_chopped(word) for word in line.split(" ")) for line in text.split("\n")]
    dialog = Dialog(parent, title, column(label("\n".join(words), wrap=True)), action)
    dialog.accepted.connect(lambda: then())
    dialog.open()


def ask_password(
    parent: QWidget, why: str, then: Callable[[str], object], otherwise: Callable[[], object]
) -> None:
    box = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
    box.setAccessibleName("Password")
    hint = label("The password is not stored. The text is kept with this chat.", "muted", wrap=True)
    dialog = Dialog(parent, "Enter the password", column(label(why, wrap=True), box, hint), "Open")
    dialog.accepted.connect(lambda: then(box.text()))
    dialog.rejected.connect(lambda: otherwise())
    dialog.open()
    box.setFocus()


def instructions_box(text: str, locked: bool = False) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setReadOnly(locked)
    box.setProperty("look", "locked" if locked else "")
    box.setAccessibleName("Instructions")
    box.setPlaceholderText("None" if locked else "For example: Answer briefly, in British English.")
    box.setTabChangesFocus(True)
    return box


def edit_instructions(parent: QWidget, text: str, then: Callable[[str], object]) -> None:
    box = instructions_box(text)
    hint = label("The model keeps these in view however long the chat grows.", "muted", wrap=True)
    dialog = Dialog(parent, "Instructions for this chat", column(hint, box), "Save")
    dialog.accepted.connect(lambda: then(box.toPlainText().strip()))
    dialog.open()
    box.setFocus()


def show_locked_instructions(parent: QWidget, text: str) -> None:
    body = column(lock_note(), instructions_box(text, locked=True))
    Dialog(parent, "Instructions for this chat", body, "Close", can_cancel=False).open()


def _chopped(word: str) -> str:
    return "\u200b".join(word[at : at + 30] for at in range(0, len(word), 30))
