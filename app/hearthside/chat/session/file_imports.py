"""Reads files into a chat's draft, and asks for the password of any that are locked."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hearthside.attachments.document_cache import attachments_in
from hearthside.attachments.events import FileOpened, FileRead
from hearthside.attachments.input_files import InputFile
from hearthside.chat.requests import split_request
from hearthside.chat.session.draft import DraftEditor
from hearthside.chat.session.events import ImportFailed, ImportsChanged, Notify, PasswordNeeded
from hearthside.chat.session.services import SessionServices
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment
from hearthside.runtime.events import Event, Failed, FinalEvent
from hearthside.runtime.jobs import Job


class FileImports:
    def __init__(
        self, conversation: Conversation, services: SessionServices, notify: Notify
    ) -> None:
        self._conversation = conversation
        self._services = services
        self._notify = notify
        self._jobs: dict[int, Job] = {}
        self._locked: list[FileRead] = []
        self._then: Callable[[], object] | None = None
        # The file that is being read.
        self.progress: FileOpened | None = None

    @property
    def is_active(self) -> bool:
        """Whether files are being read, or wait for a password."""
        return bool(self._jobs or self._locked)

    def add(self, files: Sequence[InputFile], then: Callable[[], object] | None = None) -> None:
        """Starts reading files. See `when_done` for `then`."""
        conversation, services = self._conversation, self._services
        taken = (*attachments_in(conversation.path()), *conversation.chat.draft.attachments)
        names = [attachment.name for attachment in taken]
        job = services.importer.read(files, names, services.listener(self._on_event))
        self._jobs[job.id] = job
        self._then = then or self._then
        self.progress = FileOpened(job.id, files[0].name, 1, len(files))
        self._notify(ImportsChanged())

    def add_text_of(self, draft: DraftEditor) -> Attachment | None:
        """Moves a draft's text into a document. A request on its first line stays in the box."""
        request, text = split_request(draft.text, self._services.kinds)
        return draft.attach_text(text, request)

    def add_paste(
        self, draft: DraftEditor, before: str, paste: str, after: str
    ) -> Attachment | None:
        """Makes a document of a paste between two parts of the draft's text.

        What was typed stays, unless it is more text under a request such as “Proofread this:”.
        """
        request, text = split_request(before + paste + after, self._services.kinds)
        if request and before.startswith(f"{request}\n"):
            return draft.attach_text(text, request)
        return draft.attach_text(paste, before + after)

    def when_done(self, then: Callable[[], object]) -> None:
        """Sets the one thing to do once all the files are in, if any of them has text."""
        self._then = then

    def remove(self, attachment_id: str) -> None:
        self._services.jobs.indexer.stop(attachment_id)
        self._services.chats.detach(self._conversation, attachment_id)
        self._notify(ImportsChanged())

    def remove_unreadable(self) -> None:
        """Removes the draft's files that have no text, but for those that wait for a password."""
        waiting = {each.attachment.id for each in self._locked}
        for attachment in self._conversation.chat.draft.attachments:
            if not attachment.has_text and attachment.id not in waiting:
                self.remove(attachment.id)

    def cancel(self) -> None:
        """Stops reading. The files that are already in the draft stay there."""
        for job in self._jobs.values():
            job.cancel()
        self._jobs, self._locked = {}, []
        self._then = self.progress = None
        self._notify(ImportsChanged())

    def unlock(self, password: str) -> None:
        """Tries a password on all the locked files, since files that come together share one."""
        locked, self._locked = self._locked, []
        for each in locked:
            self._services.chats.detach(self._conversation, each.attachment.id)
        if files := [replace(each.locked, password=password) for each in locked if each.locked]:
            self.add(files)

    def skip_locked(self) -> None:
        self._locked = []
        self._finish()

    def _on_event(self, event: Event) -> None:
        if event.job_id not in self._jobs:
            return  # It has been cancelled.
        if isinstance(event, FileOpened):
            self.progress = event
        elif isinstance(event, FileRead):
            self._services.chats.attach(self._conversation, event.attachment, event.document)
            self._services.jobs.indexer.start([event.attachment])
            if event.locked:
                self._locked.append(event)
        elif isinstance(event, Failed):
            self._then = None
            self._notify(ImportFailed(event.error))
        if isinstance(event, FinalEvent):
            del self._jobs[event.job_id]
            self._finish()
        else:
            self._notify(ImportsChanged())

    def _finish(self) -> None:
        if self._jobs:
            return
        self.progress = None
        self._notify(ImportsChanged())
        if self._locked:
            assert self._locked[0].error
            self._notify(PasswordNeeded(self._locked[0].error.happened))
            return
        then, self._then = self._then, None
        if then and any(each.has_text for each in self._conversation.chat.draft.attachments):
            then()
