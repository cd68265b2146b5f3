"""The field that a chat's instructions, or those for new chats, are typed in."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hearthside.common.i18n import tr
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.text_limits import around_selection, can_hold, can_paste, plain_lines
from hearthside.ui.common.widgets import column

_PREVIEW_CHARACTERS = 2000


class _LimitedBox(QPlainTextEdit):
    paste_refused = Signal()

    def insertFromMimeData(self, source: QMimeData) -> None:
        before, after = around_selection(self.textCursor())
        if can_paste(before + plain_lines(source.text()) + after):
            super().insertFromMimeData(source)
        else:
            self.paste_refused.emit()


class InstructionsBox(QWidget):
    """Edits instructions. Of stored ones that are too long for a box, it shows the start."""

    def __init__(self, text: str, locked: bool = False) -> None:
        super().__init__()
        self._given = text
        self._notices = Notices()
        is_whole = can_hold(text)
        box = self.box = _LimitedBox(text if is_whole else text[:_PREVIEW_CHARACTERS] + "…")
        box.setReadOnly(locked)
        box.setProperty("look", "locked" if locked else "")
        box.setAccessibleName(tr("Instructions"))
        box.setPlaceholderText(
            tr("None") if locked else tr("For example: Answer briefly, in British English.")
        )
        box.setTabChangesFocus(True)
        box.paste_refused.connect(self._explain_refusal)
        box.textChanged.connect(lambda: self._notices.dismiss("paste"))
        self.setFocusProxy(box)
        self.setLayout(column(box, self._notices, spacing=6))
        if not is_whole:
            self._notices.inform(
                "preview",
                tr("Only the start is shown.")
                if locked
                else tr("Only the start is shown. If you change it and save, the rest is removed."),
            )

    def text(self) -> str:
        return self.box.toPlainText().strip() if self.box.document().isModified() else self._given

    def _explain_refusal(self) -> None:
        self._notices.inform(
            "paste",
            tr("That is too long for instructions. Paste it into the message box instead."),
        )
