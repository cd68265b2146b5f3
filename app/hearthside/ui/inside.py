"""Looking inside a reply, the draft or a document: fetching their tokens for the dialog."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from shiboken6 import isValid

from hearthside.services.application import Application
from hearthside.services.events import Event, Failed, Split
from hearthside.services.jobs import Job
from hearthside.storage.records import Attachment, Message, Token
from hearthside.ui.notices import explain
from hearthside.words import tr

if TYPE_CHECKING:
    from hearthside.ui.chat_page import ChatPage
    from hearthside.ui.inside_dialog import InsideDialog

# Between what was written for one prompt and for the next. It is no token of the model's.
_BREAK = Token("\n", -1)
_AS_WRITTEN = tr(
    "This is all that the model wrote, before Hearthside checked it and put it together."
)
_NO_ODDS = tr(
    "No odds were kept for this reply, so it is shown as the chosen model would split it."
)


class Inside(QObject):
    def __init__(self, application: Application, page: "ChatPage") -> None:
        super().__init__(page)
        self._application, self._page = application, page
        self._splitting: tuple[Job, InsideDialog, str] | None = None

    def show_reply(self, reply: Message) -> None:
        dialog = self._open(tr("Inside this reply"), reply)

        def show(runs: Sequence[Sequence[Token]]) -> None:
            if not runs:
                self._split(reply.text, dialog, _NO_ODDS)
            elif isValid(dialog):
                gap = [_BREAK] * reply.is_long_job
                tokens = [token for run in runs for token in (*gap, *run)][len(gap) :]
                dialog.show_tokens(tokens, _AS_WRITTEN * reply.is_long_job)

        self._page.bridge.when_done(self._application.chats.written_tokens(reply), show)

    def show_draft(self) -> None:
        if text := self._page.composer.box.text():
            self._split(text, self._open(tr("Your draft as tokens")))
        else:
            self._page.notices.inform("draft", tr("Type a message first, to see its tokens."))

    def show_document(self, attachment: Attachment) -> None:
        from hearthside.services.rewriting.pieces import whole_text

        dialog = self._open(tr("{name} as tokens", name=attachment.name))
        self._page.bridge.in_background(
            lambda: whole_text(self._application.papers.document(attachment.id)),
            lambda text: self._split(text, dialog),
        )

    def on_event(self, event: Event) -> None:
        if not (self._splitting and isinstance(event, Split | Failed)):
            return
        job, dialog, remark = self._splitting
        if event.job_id == job.id and isValid(dialog):
            self._splitting = None
            if isinstance(event, Split):
                dialog.show_tokens(event.tokens, remark)
            else:
                dialog.show_tokens((), " ".join(explain(event.error)))

    def _open(self, title: str, reply: Message | None = None) -> "InsideDialog":
        from hearthside.ui.inside_dialog import InsideDialog

        dialog = InsideDialog(self._page, title, self._page.composer.box.font(), reply)
        dialog.open()
        return dialog

    def _split(self, text: str, dialog: "InsideDialog", remark: str = "") -> None:
        if options := self._page.model.options:
            self._splitting = (self._application.split(text, options.model), dialog, remark)
        elif isValid(dialog):
            dialog.show_tokens((), tr("Tokens depend on the model, and there is none yet."))
