"""Small dialogs. None of them blocks, so a reply behind one keeps streaming."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QLineEdit, QWidget

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.instructions_box import InstructionsBox
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.policy_locks import lock_note
from hearthside.ui.common.widgets import Button, Sheet, column, frame, label, row

Result = TypeVar("Result")
_MARGIN = 24
_WINDOW_FRAME = QSize(8, 32)


class Dialog(QDialog):
    """The base of every dialog: a title, a body that can scroll, and a row of buttons."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        body: QLayout,
        action: str,
        can_cancel: bool = True,
        cancel: str = "",
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Hearthside")
        self.setAccessibleName(title)
        self.accept_button = Button(action, self.accept, look="primary")
        self.accept_button.setDefault(True)
        buttons = row(None)
        if can_cancel:
            buttons.addWidget(Button(cancel or tr("Cancel"), self.reject))
        buttons.addWidget(self.accept_button)
        # The body scrolls only on a screen that is too small for it.
        self._body = frame("sheet", body)
        sheet = Sheet(title)
        sheet.setWidget(self._body)
        self._frame = column(
            label(title, "title", wrap=True), sheet, buttons, spacing=16, margins=(22, _MARGIN)
        )
        self._frame.setStretch(1, 1)
        self.setLayout(self._frame)
        self._sheet = sheet
        self.least_size = QSize(460, 0)
        self._body.installEventFilter(self)

    def open(self) -> None:
        self._fit()
        super().open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._fit()
        return False

    def _fit(self) -> None:
        """Resizes the dialog to its content, as far as the screen allows."""
        self.ensurePolished()
        room = self.screen().availableSize() - _WINDOW_FRAME
        body = self._body
        around = 2 * _MARGIN + self._sheet.verticalScrollBar().sizeHint().width()
        width = max(self.least_size.width(), body.minimumSizeHint().width() + around)
        width = min(max(width, self.width() if self.isVisible() else 0), room.width())
        body_height = body.heightForWidth(width - 2 * _MARGIN)
        frame_height = self._frame.totalHeightForWidth(width) - self._sheet.sizeHint().height()
        height = frame_height + (body_height if body_height >= 0 else body.sizeHint().height())
        self.resize(width, min(max(height, self.least_size.height()), room.height()))


class AskingDialog(Dialog):
    """A dialog in two steps: its button first asks a server, and then acts on the answer."""

    def __init__(
        self, parent: QWidget, title: str, question: QLayout, answer: QWidget, bridge: Bridge
    ) -> None:
        notices = Notices()
        super().__init__(parent, title, column(question, notices, answer, spacing=12), "")
        self.bridge = bridge
        self._notices = notices
        self._answer = answer
        self._asking: object = None

    def ask(self) -> None:
        """Sends the question, through `wait_for`. This is the button's first step."""
        raise NotImplementedError

    def finish(self) -> None:
        """Acts on the answer once the dialog has closed. This is the button's second step."""
        raise NotImplementedError

    def accept(self) -> None:
        if self._answer.isHidden():
            self.ask()
        else:
            super().accept()
            self.finish()

    def start_over(self, action: str) -> None:
        """Goes back to the first step, with `action` on the button. A late answer is ignored."""
        self._asking = None
        self._answer.hide()
        self._notices.dismiss("asking")
        self._offer_action(action)

    def show_answer(self, action: str) -> None:
        self._answer.show()
        self._notices.dismiss("asking")
        self._offer_action(action)

    def wait_for(
        self, work: Callable[[], Result], then: Callable[[Result], object], doing: str
    ) -> None:
        """Runs `work` in the background while showing `doing`, and passes its result on."""

        def deliver(result: Result | UserError) -> None:
            if self._asking is not asking:
                return  # The question has been changed since.
            if isinstance(result, UserError):
                self._notices.alert("asking", result)
                self._offer_action(self.accept_button.text())
            else:
                then(result)

        asking = self._asking = object()
        self._notices.inform("asking", doing)
        self.accept_button.setEnabled(False)
        self.bridge.attempt(work, deliver, self, may_hang=True)

    def _offer_action(self, action: str) -> None:
        self.accept_button.present(action)
        self.accept_button.setEnabled(True)


def text_field(name: str, placeholder: str) -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder)
    field.setAccessibleName(name)
    field.setAcceptDrops(False)
    return field


def choose_files(
    parent: QWidget,
    title: str,
    then: Callable[[list[Path]], object],
    kinds: str = "",
    several: bool = False,
) -> None:
    mode = QFileDialog.FileMode
    _choose(parent, title, kinds, mode.ExistingFiles if several else mode.ExistingFile, then)


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    _choose(parent, title, "", QFileDialog.FileMode.Directory, lambda paths: then(paths[0]))


def _choose(
    parent: QWidget,
    title: str,
    kinds: str,
    mode: QFileDialog.FileMode,
    then: Callable[[list[Path]], object],
) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(lambda names: then(list(map(Path, names))))
    dialog.open()


def confirm(
    parent: QWidget,
    title: str,
    text: str,
    action: str,
    then: Callable[[], object],
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    # A long address has no spaces to wrap at.
    words = [
        " ".join(_with_break_points(word) for word in line.split(" ")) for line in text.split("\n")
    ]
    dialog = Dialog(parent, title, column(label("\n".join(words), wrap=True)), action)
    dialog.accepted.connect(lambda: then())
    dialog.rejected.connect(lambda: otherwise())
    dialog.open()


def ask_password(
    parent: QWidget, why: str, then: Callable[[str], object], otherwise: Callable[[], object]
) -> None:
    box = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
    box.setAccessibleName(tr("Password"))
    hint = label(
        tr("The password is not stored. The text is kept with this chat."), "muted", wrap=True
    )
    dialog = Dialog(
        parent, tr("Enter the password"), column(label(why, wrap=True), box, hint), tr("Open")
    )
    dialog.accepted.connect(lambda: then(box.text()))
    dialog.rejected.connect(lambda: otherwise())
    dialog.open()
    box.setFocus()


def edit_instructions(parent: QWidget, text: str, then: Callable[[str], object]) -> None:
    box = InstructionsBox(text)
    hint = label(
        tr("The model keeps these in view however long the chat grows."), "muted", wrap=True
    )
    dialog = Dialog(parent, tr("Instructions for this chat"), column(hint, box), tr("Save"))
    dialog.accepted.connect(lambda: then(box.text()))
    dialog.open()
    box.setFocus()


def show_locked_instructions(parent: QWidget, text: str) -> None:
    body = column(lock_note(), InstructionsBox(text, locked=True))
    Dialog(parent, tr("Instructions for this chat"), body, tr("Close"), can_cancel=False).open()


def _with_break_points(word: str) -> str:
    """Adds an invisible space after every 30 characters, so that a long word can wrap."""
    return "\u200b".join(word[at : at + 30] for at in range(0, len(word), 30))
