"""Submits a chat's jobs to the worker: replies, tasks, and work on a draft."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.attachments.indexer import Indexer
from hearthside.chat.answers.groundwork import Groundwork
from hearthside.chat.answers.retrieval import Retriever
from hearthside.chat.draft_jobs import DraftContext, MeasureJob, ReadAheadJob
from hearthside.chat.reply_job import ReplyJob
from hearthside.chat.requests import ChatRequest, route
from hearthside.chat.tasks.kinds import TaskKinds
from hearthside.chat.tasks.launcher import TaskLauncher
from hearthside.chat.tasks.task import task_of
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Chat, Message
from hearthside.folder_index.library import RememberedFolders
from hearthside.runtime.events import Event, FinalEvent, Listener
from hearthside.runtime.jobs import DropCacheJob, ModelJob
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.worker import Worker
from hearthside.storage.store import Store

if TYPE_CHECKING:
    from hearthside.chat.answers.folder_questions import FolderQuestions


class ChatJobs:
    """Starts jobs and keeps nothing of them: whoever passes the listener owns the job."""

    def __init__(
        self,
        kinds: TaskKinds,
        documents: DocumentCache,
        indexer: Indexer,
        speeds: SpeedEstimates,
        store: Store,
        worker: Worker,
        remembered: RememberedFolders,
    ) -> None:
        self.remembered = remembered
        self._kinds = kinds
        self._documents = documents
        self.indexer = indexer
        self._speeds = speeds
        self._store = store
        self._worker = worker
        self._retriever = Retriever(documents, indexer, speeds)
        self._tasks = TaskLauncher(kinds, documents, indexer, speeds, store, worker)

    def close(self) -> None:
        self._tasks.close()

    def write(
        self, conversation: Conversation, reply: Message, options: RunOptions, listener: Listener
    ) -> ModelJob:
        """Writes or continues a reply, or runs its task.

        The job's final event is `Finished` or `Failed`.
        """
        path = conversation.path_to(reply.id)
        if task_of(reply):
            return self._tasks.start(path, options, listener)

        def listen(event: Event) -> None:
            if isinstance(event, FinalEvent):
                self.indexer.resume()
            listener(event)

        self.indexer.pause()
        job = ReplyJob(
            conversation.chat.instructions,
            path,
            options,
            self._groundwork(conversation.chat, path),
            self._speeds,
            self._store,
            listen,
            is_another_try=len(conversation.versions(reply)) > 1,
        )
        self._worker.submit(job)
        return job

    def measure(
        self,
        conversation: Conversation,
        draft: ChatRequest,
        options: RunOptions,
        listener: Listener,
    ) -> ModelJob:
        """Counts the context with the draft, if the model is loaded, for `ContextMeasured`."""
        job = MeasureJob(self._context(conversation, draft, options), self._retriever, listener)
        self._worker.submit(job)
        return job

    def read_ahead(
        self, conversation: Conversation, draft: ChatRequest, options: RunOptions, is_in_use: bool
    ) -> ModelJob:
        """Prefills the next prompt's start, in place of any earlier such job.

        `is_in_use` says that the chat has just had a reply, and is not only being looked at.
        """
        job = ReadAheadJob(self._context(conversation, draft, options), is_in_use, self._retriever)
        self._worker.submit(job)
        return job

    def reread(self, attachment_id: str) -> None:
        """Drops what is known of a transcript that has grown or been corrected."""
        self._documents.drop(attachment_id)
        self.indexer.stop(attachment_id)

    def forget(self, *chat_ids: str) -> None:
        """Drops all documents from memory, and some chats from the model's KV cache."""
        self._documents.forget()
        self.indexer.forget()
        for chat_id in chat_ids:
            self._worker.submit(DropCacheJob(chat_id))

    def _groundwork(self, chat: Chat, path: Sequence[Message]) -> Groundwork:
        has_files = any(each.has_text for each in attachments_in(path))
        folders, encoders = (
            self.remembered.drawn_on(chat.folders, has_files),
            self.indexer.encoders,
        )

        def questions() -> "FolderQuestions":
            # Imported late: numpy would delay the window's start.
            from hearthside.chat.answers.folder_questions import FolderQuestions

            return FolderQuestions(self.remembered, folders, encoders, self._kinds.route)

        compute = partial(self._kinds.answer, self._documents, encoders)
        return Groundwork(self._retriever, compute, questions if folders else None)

    def _context(
        self, conversation: Conversation, draft: ChatRequest, options: RunOptions
    ) -> DraftContext:
        question, task = route(draft, conversation, self._kinds)
        if task:
            # A task does not go through the chat's context.
            question = replace(question, text="")
        path = conversation.path_to(question.parent_id)
        return DraftContext(conversation.chat.instructions, path, question, options)
