"""Edits a chat's draft: typing, editing an earlier message, and getting a task ready."""

from collections.abc import Sequence
from dataclasses import replace

from hearthside.attachments.document_cache import attachments_in
from hearthside.attachments.pasted_text import as_document
from hearthside.chat.repository import ChatRepository
from hearthside.chat.requests import ChatRequest
from hearthside.chat.session.events import DraftReplaced, Notify
from hearthside.chat.tasks.task import Task
from hearthside.common.text import storable
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.domain.messages import Draft, Message


class DraftEditor:
    """Edits the conversation's draft. Typing reaches the store at the next `save`."""

    def __init__(self, conversation: Conversation, chats: ChatRepository, notify: Notify) -> None:
        self._conversation = conversation
        self._chats = chats
        self._notify = notify
        self._is_unsaved = False
        self._task: Task | None = None

    @property
    def text(self) -> str:
        """What the message box holds."""
        draft = self._draft
        return draft.edit_text if draft.edit_of else draft.text

    @property
    def edit_of(self) -> str | None:
        return self._draft.edit_of

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return self._draft.attachments

    def request(self) -> ChatRequest:
        """Makes the request that sending the draft would."""
        task = self._task
        if task and not self.text.startswith(task.request_text(len(self.attachments))):
            task = None  # The user has taken its heading away.
        return ChatRequest(self.text, task, edit_of=self.edit_of)

    def type(self, text: str) -> None:
        """Takes what is now in the message box."""
        text = storable(text)
        if text != self.text:
            self._conversation.chat = replace(self._conversation.chat, draft=self._with_text(text))
            self._is_unsaved = True

    def save(self) -> None:
        if self._is_unsaved:
            self._is_unsaved = False
            self._chats.change(self._conversation, draft=self._draft)

    def set_text(self, text: str, task: Task | None = None) -> None:
        """Fills the message box. Sending it starts `task`, while its heading still leads it."""
        self.type(text)
        self._task = task
        self.save()
        self._notify(DraftReplaced())

    def attach_text(self, text: str, left_in_box: str) -> Attachment | None:
        """Adds a text as a document, unless it is blank, and sets what the message box holds.

        Both are one change to the store, so a crash cannot lose a text that leaves the box.
        """
        draft = self._with_text(left_in_box)
        if not text.strip():
            self._replace(draft)
            return None
        taken = (*attachments_in(self._conversation.path()), *draft.attachments)
        attachment, document = as_document(text, {each.name for each in taken})
        self._replace(replace(draft, attachments=(*draft.attachments, attachment)), [document])
        return attachment

    def begin_edit(self, message: Message, text: str) -> None:
        """Starts a new version of a message. What was being typed is kept beside it."""
        self._replace(replace(self._draft, edit_of=message.id, edit_text=text))

    def cancel_edit(self) -> None:
        self._replace(replace(self._draft, edit_of=None, edit_text=""))

    def after_sending(self, request: ChatRequest, question: Message) -> Draft:
        """Works out what is left of the draft once a request has been sent."""
        unsent = tuple(each for each in self.attachments if each not in question.attachments)
        draft = replace(self._draft, attachments=unsent)
        if request.edit_of:
            return replace(draft, edit_of=None, edit_text="")
        # Only its own text goes: a command must not wipe out what is being typed in the window.
        return replace(draft, text="") if draft.text.strip() == request.text.strip() else draft

    def after_refusal(self, question: Message, before: Draft) -> Draft:
        """Works out the draft with a refused message back in it, and anything typed since."""
        typed = self._draft
        files = tuple(dict.fromkeys((*before.attachments, *typed.attachments)))
        if before.edit_of:
            return Draft(typed.text, before.edit_of, question.text, files)
        return Draft("\n\n".join(filter(None, (question.text, typed.text))), attachments=files)

    @property
    def _draft(self) -> Draft:
        return self._conversation.chat.draft

    def _with_text(self, text: str) -> Draft:
        draft = self._draft
        return replace(draft, edit_text=text) if draft.edit_of else replace(draft, text=text)

    def _replace(self, draft: Draft, documents: Sequence[StoredDocument] = ()) -> None:
        self._is_unsaved = False
        self._chats.change(self._conversation, documents=documents, draft=draft)
        self._notify(DraftReplaced())
