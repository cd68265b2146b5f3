"""Asking the model: send, summarize, rewrite, edit, try again, continue and stop."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from hearthside.attachments.document_cache import DocumentCache, Files, attachments_in
from hearthside.chat.draft_jobs import DraftContext, MeasureJob, ReadAheadJob
from hearthside.chat.events import DecodeProgress, Finished, TaskProgress
from hearthside.chat.reply_job import ReplyJob
from hearthside.chat.repository import ChatRepository
from hearthside.chat.retrieval import Retriever
from hearthside.chat.tasks.runner import LongJobs
from hearthside.chat.titles import title_for_message
from hearthside.common.errors import TooLargeError, UserError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Chat, Draft, Message, Rewrite, Summary
from hearthside.features.rewrite.routing import heading, rewrite_asked_for
from hearthside.features.summary.routing import summary_asked_for
from hearthside.runtime.events import Event, Failed, Listener
from hearthside.runtime.jobs import DropCacheJob, ModelJob
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.worker import Worker
from hearthside.storage.settings import OfficeServer, SavedPrompt
from hearthside.storage.store import Store


@dataclass(frozen=True)
class _Running:
    job: ModelJob
    conversation: Conversation
    reply: Message
    # For a newly sent message: the chat as it was, in case the message has to be taken back.
    before: Chat | None = None


def check_question(text: str) -> str:
    if not text.strip():
        raise UserError(tr("The message is empty."), tr("Type a question, then send it."))
    # Leading spaces stay: they may be the first line's indentation.
    return storable(text).lstrip("\r\n").rstrip()


class Replies:
    """Call it from one thread, and pass it every event on that thread.

    A chat has one reply under way at most, and any number of long jobs beside it.
    """

    def __init__(
        self,
        chats: ChatRepository,
        documents: DocumentCache,
        speeds: SpeedEstimates,
        store: Store,
        worker: Worker,
        emit: Listener,
        saved_prompts: Callable[[], Sequence[SavedPrompt]],
    ) -> None:
        self._saved_prompts = saved_prompts
        self._chats, self._store, self._worker, self._emit = chats, store, worker, emit
        self._documents, self._speeds = documents, speeds
        self._retriever = Retriever(documents, self._speeds)
        self._long_jobs = LongJobs(documents, self._speeds, store, worker, emit)
        self._running: dict[int, _Running] = {}

    def close(self) -> None:
        self._long_jobs.close()

    def job_for(self, chat_id: str) -> ModelJob | None:
        """The reply that the next message has to wait for."""
        return next((each.job for each in self._in(chat_id) if not each.reply.is_long_job), None)

    def writing(self, chat_id: str) -> dict[str, ModelJob]:
        """Every job in a chat, by the id of the message that it writes."""
        return {each.reply.id: each.job for each in self._in(chat_id)}

    def servers_in_use(self) -> list[OfficeServer]:
        models = (each.job.model for each in self._running.values())
        return [model.server for model in models if model and model.server]

    def live_conversation(self, chat_id: str) -> Conversation | None:
        """A chat with work under way, which is ahead of its copy in the store."""
        return next((each.conversation for each in self._in(chat_id)), None)

    def send(
        self,
        conversation: Conversation,
        text: str,
        options: RunOptions,
        edit_of: str | None = None,
        files: Files | None = None,
        summary: Summary | None = None,
        rewrite: Rewrite | None = None,
    ) -> ModelJob:
        """With `edit_of`, the text is a new version of that message, and starts a branch.

        The draft's files go with it, unless others are given. Files with no text ask for a summary.
        """
        chat, original = conversation.chat, conversation.get(edit_of)
        draft = chat.draft
        if files is None:
            files = Files(draft.attachments)
        unsent = tuple(each for each in draft.attachments if each not in files.attachments)
        draft = replace(draft, attachments=unsent)
        attachments = (*(original.attachments if original else ()), *files.attachments)
        if original:
            draft = Draft(draft.text, attachments=draft.attachments)
        elif draft.text.strip() == text.strip():
            # Only then: a command's message must not wipe out what is being typed in the window.
            draft = Draft(attachments=draft.attachments)
        readable = sum(each.has_text for each in attachments)
        if rewrite:
            text = heading(rewrite)
        elif readable and not text.strip():
            text = "Summarize this file." if len(attachments) == 1 else "Summarize these files."
        parent_id = original.parent_id if original else chat.leaf_id
        question = Message(
            chat.id, parent_id, "user", check_question(text), attachments=attachments
        )
        if any(
            each.has_text for each in _to_summarize([*conversation.path_to(parent_id), question])
        ):
            summary = summary or summary_asked_for(question.text)
        if rewrite := rewrite or self._rewrite_in(question):
            rewrite = replace(rewrite, unread=tuple(g for each in attachments for g in each.unread))
        reply = _empty_reply(question.chat_id, question.id)
        reply = replace(reply, rewrite=rewrite) if rewrite else replace(reply, summary=summary)
        title = title_for_message(question, reply)
        changes = {} if chat.title else {"title": title}
        messages = [question, reply]
        return self._start(conversation, messages, options, chat, files, draft=draft, **changes)

    def try_again(
        self, conversation: Conversation, reply: Message, options: RunOptions
    ) -> ModelJob:
        """A new version of the reply. One that never began is not worth keeping as a version."""
        if reply.summary:
            return self.summarize_again(conversation, reply, reply.summary, options)
        if reply.rewrite:
            return self.resume(conversation, reply, options)
        if reply.text or reply.reasoning or reply.id != conversation.chat.leaf_id:
            reply = _empty_reply(reply.chat_id, reply.parent_id)
        return self.resume(conversation, reply, options)

    def summarize_again(
        self, conversation: Conversation, reply: Message, wanted: Summary, options: RunOptions
    ) -> ModelJob:
        """At another length, or in another time. No section is read twice."""
        if job := self.writing(conversation.id).get(reply.id):
            job.cancel()
        summary, question = Summary(wanted.length, wanted.within), conversation.get(reply.parent_id)
        if question and reply.id != conversation.chat.leaf_id:
            # As a version of the old one, it would hide all that has been said since.
            files = Files(_to_summarize(conversation.path_to(question.id)))
            return self.send(conversation, "", options, files=files, summary=summary)
        again = replace(_empty_reply(reply.chat_id, reply.parent_id), summary=summary)
        return self._start(conversation, [again], options, None)

    def resume(self, conversation: Conversation, reply: Message, options: RunOptions) -> ModelJob:
        return self._start(conversation, [replace(reply, finish="interrupted")], options, None)

    def reject_changes(
        self, conversation: Conversation, reply: Message, rejected: Iterable[int]
    ) -> None:
        """These of proofreading's changes, and no others."""
        from hearthside.features.rewrite.changes import result

        assert reply.rewrite
        if reply.id in self.writing(conversation.id):
            raise UserError(tr("It is still being proofread."), tr("Wait for it, or stop it."))
        rewrite = replace(reply.rewrite, rejected=tuple(sorted(rejected)))
        self._chats.change(conversation, [replace(reply, rewrite=rewrite, text=result(rewrite))])

    def stop(self, chat_id: str) -> None:
        """The reply if there is one, and otherwise the long jobs."""
        reply = self.job_for(chat_id)
        for job in [reply] if reply else self.writing(chat_id).values():
            job.cancel()

    def forget(self, chat_id: str) -> None:
        """Stop a chat's work, and drop its text from memory and from the model's cache."""
        for job in self.writing(chat_id).values():
            job.cancel()
        self._documents.forget()
        self._worker.submit(DropCacheJob(chat_id))

    def measure(
        self,
        conversation: Conversation,
        draft: str,
        options: RunOptions,
        edit_of: str | None = None,
    ) -> ModelJob:
        job = MeasureJob(
            self._unsent(conversation, draft, options, edit_of), self._retriever, self._emit
        )
        self._worker.submit(job)
        return job

    def read_ahead(
        self,
        conversation: Conversation,
        draft: str,
        options: RunOptions,
        edit_of: str | None = None,
        has_replied: bool = False,
    ) -> ModelJob:
        """It replaces any earlier one. `has_replied`: the chat is in use, not only on show."""
        unsent = self._unsent(conversation, draft, options, edit_of)
        job = ReadAheadJob(unsent, has_replied, self._retriever, self._emit)
        self._worker.submit(job)
        return job

    def absorb(self, event: Event) -> Conversation | None:
        """Bring a chat up to date with its job's event, and return that chat."""
        running = self._running.get(event.job_id)
        if running is None:
            return None
        conversation = running.conversation
        if isinstance(event, DecodeProgress | TaskProgress | Finished | Failed) and event.message:
            conversation.put(event.message)
        if isinstance(event, Finished | Failed):
            del self._running[event.job_id]
        if isinstance(event, Failed) and isinstance(event.error, TooLargeError) and running.before:
            self._take_back(conversation, running.reply, running.before)
        return conversation

    def _in(self, chat_id: str) -> list[_Running]:
        return [each for each in self._running.values() if each.conversation.id == chat_id]

    def _start(
        self,
        conversation: Conversation,
        messages: list[Message],
        options: RunOptions,
        before: Chat | None,
        files: Files | None = None,
        /,
        **changes: object,
    ) -> ModelJob:
        reply = messages[-1]
        # A long job that is resumed may have later messages under it, which stay on show.
        is_resumed = bool(reply.is_long_job and conversation.get(reply.id))
        if reply.id in self.writing(conversation.id) or (
            self.job_for(conversation.id) and not is_resumed
        ):
            raise UserError(
                tr("A reply is still being written here."), tr("Wait for it, or stop it.")
            )
        if not is_resumed:
            changes["leaf_id"] = reply.id
        documents = files.unsaved if files else ()
        self._chats.change(conversation, messages, (), documents, updated=time.time(), **changes)
        path = conversation.path_to(reply.id)
        job: ModelJob
        if reply.summary:
            job = self._long_jobs.summarize(reply, _to_summarize(path[:-1]), options)
        elif reply.rewrite:
            job = self._long_jobs.rewrite(reply, path[-2], options)
        else:
            job = ReplyJob(
                conversation.chat.instructions,
                path,
                options,
                self._retriever,
                self._speeds,
                self._store,
                self._emit,
                is_another_try=len(conversation.versions(reply)) > 1,
            )
            self._worker.submit(job)
        self._running[job.id] = _Running(job, conversation, reply, before)
        return job

    def _take_back(self, conversation: Conversation, reply: Message, before: Chat) -> None:
        """Put a message that turned out too large back in the box, with anything typed since."""
        question, typed = conversation.get(reply.parent_id), conversation.chat.draft
        assert question
        files = tuple(dict.fromkeys((*before.draft.attachments, *typed.attachments)))
        draft = Draft("\n\n".join(filter(None, (question.text, typed.text))), attachments=files)
        if before.draft.edit_of:
            draft = Draft(typed.text, before.draft.edit_of, question.text, files)
        self._chats.change(
            conversation,
            removed=(reply.id, question.id),
            leaf_id=before.leaf_id,
            draft=draft,
        )

    def _rewrite_in(self, question: Message) -> Rewrite | None:
        has_files = any(each.has_text for each in question.attachments)
        return rewrite_asked_for(question.text, has_files, self._saved_prompts())

    def _unsent(
        self, conversation: Conversation, draft: str, options: RunOptions, edit_of: str | None
    ) -> DraftContext:
        chat, original = conversation.chat, conversation.get(edit_of)
        path = conversation.path_to(original.parent_id) if original else conversation.path()
        attachments = (*(original.attachments if original else ()), *chat.draft.attachments)
        draft = check_question(draft) if draft.strip() else ""
        message = Message(chat.id, None, "user", draft, attachments=attachments)
        is_summary = (attachments or attachments_in(path)) and summary_asked_for(draft)
        if is_summary or self._rewrite_in(message):
            message = replace(
                message, text=""
            )  # A long job does not go through the chat's context.
        return DraftContext(chat.instructions, path, message, options)


def _to_summarize(path: Sequence[Message]) -> tuple[Attachment, ...]:
    """The last message's files; if it has none, all of the chat's."""
    return path[-1].attachments or attachments_in(path)


def _empty_reply(chat_id: str, question_id: str | None) -> Message:
    return Message(chat_id, question_id, "assistant", "", finish="interrupted")
