"""Copies a message to the clipboard, and saves a chat or a reply to a file."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from hearthside.chat import rendering
from hearthside.chat.export.files import KINDS, export_chat, export_reply
from hearthside.chat.export.html import as_html
from hearthside.chat.page_builder import Page
from hearthside.chat.tasks.task import task_of
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Message
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.printing import print_pdf

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_FILTERS = {
    ".docx": tr("Word document (*.docx)"),
    ".pdf": tr("PDF (*.pdf)"),
    ".md": tr("Markdown (*.md)"),
    ".txt": tr("Plain text (*.txt)"),
    ".html": tr("Web page (*.html)"),
    ".json": tr("JSON (*.json)"),
    ".zip": tr("Hearthside chats (*.zip)"),
}


def for_clipboard(message: Message) -> QMimeData:
    """Builds a message's clipboard data: formatted for Word and Outlook, plain for the rest."""
    data = QMimeData()
    data.setText(rendering.plain(message))
    if message.role == "assistant":
        data.setHtml(as_html(rendering.render(message, Page(markdown=True)).text))
    return data


class Exporter(QObject):
    """Asks where to save something, writes it in the background, and says how that went."""

    def __init__(self, parent: QWidget, bridge: Bridge, notices: Notices) -> None:
        super().__init__(parent)
        self._parent = parent
        self._bridge = bridge
        self._notices = notices

    def offer_chat(self, conversation: Conversation) -> None:
        # Export a copy, since another thread writes the file while the chat may go on.
        frozen = Conversation(conversation.chat, conversation.path())
        self.offer(
            frozen.chat.title, (*KINDS, ".json"), lambda to: export_chat(frozen, to, print_pdf)
        )

    def offer_reply(self, reply: Message, chat_title: str) -> None:
        title = name = chat_title
        if task := task_of(reply):
            title = task.export_title(chat_title)
            name = task.export_file_name(title)
        self.offer(name, KINDS, lambda to: export_reply(title, reply, to, print_pdf))

    def offer(self, title: str, kinds: tuple[str, ...], write: Callable[[Path], object]) -> None:
        """Opens “Save as” for the suffixes in `kinds`, and calls `write` with the chosen path."""
        name = _NOT_IN_FILE_NAMES.sub("", title).replace(".", " ").strip()[:80] or tr("Chat")
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self._parent, tr("Save as"), str(Path(folder, name)))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters([_FILTERS[kind] for kind in kinds])
        dialog.setDefaultSuffix(kinds[0])
        dialog.filterSelected.connect(
            lambda chosen: dialog.setDefaultSuffix(chosen.rpartition("*")[2].rstrip(")"))
        )

        def tell(target: Path, outcome: object) -> None:
            if isinstance(outcome, UserError):
                again = (tr("Choose another name"), lambda: self.offer(title, kinds, write))
                self._notices.alert("export", outcome, [again])
            else:
                self._notices.inform("export", tr("Saved as {name}.", name=target.name))

        def save(target: Path) -> None:
            self._bridge.attempt(lambda: write(target), lambda done: tell(target, done), self)

        dialog.fileSelected.connect(lambda chosen: save(Path(chosen)))
        dialog.open()
