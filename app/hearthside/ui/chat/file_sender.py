"""What becomes of files once they are read: a summary, a waiting message, or nothing yet."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from hearthside.app.application import Application
from hearthside.attachments.input_files import InputFile
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.domain.conversation import Conversation

if TYPE_CHECKING:
    from hearthside.ui.chat.page import ChatPage


class FileSender(QObject):
    def __init__(self, application: Application, page: "ChatPage") -> None:
        super().__init__(page)
        self._replies, self._page = application.replies, page
        attacher, composer = self._attacher, self._composer = page.attacher, page.composer
        composer.box.files_pasted.connect(self.take)
        composer.files_requested.connect(attacher.choose)
        composer.file_removed.connect(attacher.remove)
        composer.reading_cancelled.connect(lambda: attacher.cancel(page.conversation.id))
        attacher.changed.connect(self._on_changed)
        attacher.failed.connect(lambda error: page.notices.alert("draft", error))

    @property
    def will_summarize(self) -> bool:
        return not (self._page.conversation.path() or self._composer.box.text().strip())

    def take(self, files: Sequence[InputFile]) -> None:
        if files:
            self._attacher.add(files, self._summarize if self.will_summarize else None)
            self._composer.setFocus()

    def choose_for_summary(self) -> None:
        self._attacher.choose(self._summarize)

    def send_when_read(self) -> None:
        self._attacher.when_ready(self._send)
        self._page.notices.inform(
            "files", tr("This will be sent as soon as the files have been read.")
        )

    def attach_draft(self) -> None:
        """The text leaves the box only once it is safely a document."""
        box, text = self._composer.box, self._composer.box.text()

        def clear_box(conversation: Conversation) -> None:
            is_in = conversation.chat.draft.attachments[-1].has_text
            if is_in and conversation is self._page.conversation and box.text() == text:
                box.set_text("")

        self._page.notices.dismiss("draft")
        self._attacher.add(
            [InputFile(tr("Pasted text"), storable(text).encode("utf-8-sig"))], clear_box
        )

    def _summarize(self, conversation: Conversation) -> None:
        """Whatever has been typed since the drop stays in the box."""
        if conversation is self._page.conversation:
            self._page.ask(lambda chat, options: self._replies.send(chat, "", options))
        else:
            self._send_unseen(conversation, "")

    def _send(self, conversation: Conversation) -> None:
        if conversation is self._page.conversation:
            self._page.send()
        elif not conversation.chat.draft.edit_of:
            self._send_unseen(conversation, conversation.chat.draft.text)

    def _send_unseen(self, conversation: Conversation, text: str) -> None:
        """The user has gone on to another chat while this one's files were read."""
        options = self._page.model.options
        if options and not self._replies.job_for(conversation.id):
            self._replies.send(conversation, text, options)
            self._page.listing_changed.emit()

    def _on_changed(self) -> None:
        self._page.meter_controller.recount()
        if not self._attacher.is_reading:
            self._page.notices.dismiss("files")
