"""Takes files into a chat's draft: choosing them, reading them, and asking for a password."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearthside.app.application import Application
from hearthside.attachments.document_cache import attachments_in
from hearthside.attachments.events import FileOpened, FileRead, FilesDone
from hearthside.attachments.input_files import InputFile
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment
from hearthside.runtime.events import Event, Failed
from hearthside.runtime.jobs import Job
from hearthside.ui.chat.composer import Composer
from hearthside.ui.common.dialogs import ask_password, choose_files


@dataclass
class _Batch:
    conversation: Conversation
    tasks: list[Job] = field(default_factory=list)
    progress: FileOpened | None = None
    locked: list[FileRead] = field(default_factory=list)
    # What to do once all of its files are in.
    then: Callable[[Conversation], object] | None = None


class Attacher(QObject):
    # The open chat's draft has other files.
    changed = Signal()
    failed = Signal(object)

    def __init__(
        self, application: Application, composer: Composer, shown: Callable[[], Conversation]
    ) -> None:
        super().__init__(composer)
        self._application, self._composer, self._shown = application, composer, shown
        # By chat.
        self._batches: dict[str, _Batch] = {}

    @property
    def is_reading(self) -> bool:
        return self._shown().id in self._batches

    def live_conversation(self, chat_id: str) -> Conversation | None:
        batch = self._batches.get(chat_id)
        return batch.conversation if batch else None

    def add(
        self, files: Sequence[InputFile], then: Callable[[Conversation], object] | None = None
    ) -> None:
        conversation = self._shown()
        batch = self._batches.setdefault(conversation.id, _Batch(conversation))
        batch.then = then or batch.then
        self._read(batch, files)

    def when_ready(self, then: Callable[[Conversation], object]) -> None:
        self._batches[self._shown().id].then = then

    def choose(self, then: Callable[[Conversation], object] | None = None) -> None:
        def take(paths: list[Path]) -> None:
            self.add(list(map(InputFile.from_path, paths)), then)

        choose_files(self._composer, tr("Add documents"), take, several=True)

    def remove(self, attachment: Attachment) -> None:
        self._application.chats.detach(self._shown(), attachment.id)
        self.present()

    def cancel(self, chat_id: str) -> None:
        """The files that are in already stay."""
        if batch := self._batches.pop(chat_id, None):
            for task in batch.tasks:
                task.cancel()
            self.present()

    def present(self) -> None:
        conversation = self._shown()
        batch = self._batches.get(conversation.id)
        self._composer.show_files(
            conversation.chat.draft.attachments, batch.progress if batch else None
        )
        self.changed.emit()

    def on_event(self, event: Event) -> None:
        for batch in list(self._batches.values()):
            if any(task.id == event.job_id for task in batch.tasks):
                self._absorb(batch, event)

    def _absorb(self, batch: _Batch, event: Event) -> None:
        if isinstance(event, FileOpened):
            batch.progress = event
        elif isinstance(event, FileRead):
            self._application.chats.attach(batch.conversation, event.attachment, event.document)
            if event.locked:
                batch.locked.append(event)
        elif isinstance(event, Failed):
            batch.then = None
            self.failed.emit(event.error)
        elif isinstance(event, FilesDone):
            batch.tasks = [task for task in batch.tasks if task.id != event.job_id]
            if not batch.tasks:
                batch.progress = None
                self._finish(batch)
        self.present()

    def _read(self, batch: _Batch, files: Sequence[InputFile]) -> None:
        conversation = batch.conversation
        taken = (*attachments_in(conversation.path()), *conversation.chat.draft.attachments)
        task = self._application.importer.read(
            files, (each.name for each in taken), self._application.emit
        )
        batch.tasks.append(task)
        batch.progress = FileOpened(task.id, files[0].name, 1, len(files))
        self.present()

    def _finish(self, batch: _Batch) -> None:
        locked, batch.locked = batch.locked, []
        if batch.tasks or self._batches.get(batch.conversation.id) is not batch:
            return
        if locked:
            assert locked[0].error
            ask_password(
                self._composer,
                locked[0].error.happened,
                lambda password: self._unlock(batch, locked, password),
                lambda: self._finish(batch),
            )
            return
        del self._batches[batch.conversation.id]
        if batch.then and any(each.has_text for each in batch.conversation.chat.draft.attachments):
            batch.then(batch.conversation)

    def _unlock(self, batch: _Batch, locked: Sequence[FileRead], password: str) -> None:
        """Files that come together often share a password, so it is tried on them all."""
        for each in locked:
            self._application.chats.detach(batch.conversation, each.attachment.id)
        self._read(
            batch, [replace(each.locked, password=password) for each in locked if each.locked]
        )
