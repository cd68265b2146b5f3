"""Asking the model: send, edit, try again, continue and stop."""

import time
from dataclasses import dataclass, replace

from hearthside.errors import TooLargeError, UserError
from hearthside.services.chats import Chats, storable
from hearthside.services.conversation import Conversation
from hearthside.services.events import Event, Failed, Finished, Listener, Writing
from hearthside.services.jobs import ForgetJob, Job, MeasureJob
from hearthside.services.options import RunOptions
from hearthside.services.reply_job import ReplyJob
from hearthside.services.titles import title_for
from hearthside.services.worker import Worker
from hearthside.storage.records import Chat, Draft, Message
from hearthside.storage.store import Store


@dataclass(frozen=True)
class _Running:
    job: ReplyJob
    conversation: Conversation
    # For a newly sent message: the chat as it was, in case the message has to be taken back.
    before: Chat | None = None


def check_question(text: str) -> str:
    if not text.strip():
        raise UserError("The message is empty.", "Type a question, then send it.")
    # Leading spaces stay: they may be the first line's indentation.
    return storable(text).lstrip("\r\n").rstrip()


class Replies:
    """Call it from one thread, and pass it every event on that thread."""

    def __init__(self, chats: Chats, store: Store, worker: Worker, emit: Listener) -> None:
        self._chats, self._store, self._worker, self._emit = chats, store, worker, emit
        self._running: dict[str, _Running] = {}

    def job_for(self, chat_id: str) -> ReplyJob | None:
        running = self._running.get(chat_id)
        return running.job if running else None

    def live_conversation(self, chat_id: str) -> Conversation | None:
        """A chat with a reply under way, which is ahead of its copy in the store."""
        running = self._running.get(chat_id)
        return running.conversation if running else None

    def send(
        self,
        conversation: Conversation,
        text: str,
        options: RunOptions,
        edit_of: str | None = None,
    ) -> ReplyJob:
        """With `edit_of`, the text is a new version of that message, and starts a branch."""
        text, chat = check_question(text), conversation.chat
        original = conversation.get(edit_of)
        question = Message(chat.id, original.parent_id if original else chat.leaf_id, "user", text)
        reply = _empty_reply(question.chat_id, question.id)
        draft = chat.draft
        if original:
            draft = Draft(draft.text)
        elif draft.text.strip() == text.strip():
            # Only then: a command's message must not wipe out what is being typed in the window.
            draft = Draft()
        changes = {} if chat.title else {"title": title_for(text)}
        return self._start(conversation, [question, reply], options, chat, draft=draft, **changes)

    def try_again(
        self, conversation: Conversation, reply: Message, options: RunOptions
    ) -> ReplyJob:
        """A new version of the reply. One that never began is not worth keeping as a version."""
        if reply.text or reply.reasoning or reply.id != conversation.chat.leaf_id:
            reply = _empty_reply(reply.chat_id, reply.parent_id)
        return self.carry_on(conversation, reply, options)

    def carry_on(self, conversation: Conversation, reply: Message, options: RunOptions) -> ReplyJob:
        return self._start(conversation, [replace(reply, finish="interrupted")], options, None)

    def stop(self, chat_id: str) -> None:
        if job := self.job_for(chat_id):
            job.cancel()

    def forget(self, chat_id: str) -> None:
        """Stop a chat's reply, and drop its text from the model's cache."""
        self.stop(chat_id)
        self._worker.submit(ForgetJob(chat_id, self._emit))

    def measure(
        self,
        conversation: Conversation,
        draft: str,
        options: RunOptions,
        edit_of: str | None = None,
    ) -> Job:
        original = conversation.get(edit_of)
        path = conversation.path_to(original.parent_id) if original else conversation.path()
        draft = check_question(draft) if draft.strip() else ""
        job = MeasureJob(conversation.chat.instructions, path, draft, options, self._emit)
        self._worker.submit(job)
        return job

    def absorb(self, event: Event) -> Conversation | None:
        """Bring a chat up to date with its job's event, and return that chat."""
        jobs = (each for each in self._running.values() if each.job.id == event.job_id)
        running = next(jobs, None)
        if running is None:
            return None
        conversation = running.conversation
        if isinstance(event, Writing | Finished | Failed) and event.message:
            conversation.put(event.message)
        if isinstance(event, Finished | Failed):
            del self._running[conversation.id]
        if isinstance(event, Failed) and isinstance(event.error, TooLargeError) and running.before:
            self._take_back(conversation, running.job.reply, running.before)
        return conversation

    def _start(
        self,
        conversation: Conversation,
        messages: list[Message],
        options: RunOptions,
        before: Chat | None,
        **changes: object,
    ) -> ReplyJob:
        if conversation.id in self._running:
            raise UserError("A reply is still being written here.", "Wait for it, or stop it.")
        self._chats.change(
            conversation, messages, (), leaf_id=messages[-1].id, updated=time.time(), **changes
        )
        job = ReplyJob(
            conversation.chat.instructions, conversation.path(), options, self._store, self._emit
        )
        self._running[conversation.id] = _Running(job, conversation, before)
        self._worker.submit(job)
        return job

    def _take_back(self, conversation: Conversation, reply: Message, before: Chat) -> None:
        """Put a message that turned out too large back in the box, with anything typed since."""
        question, typed = conversation.get(reply.parent_id), conversation.chat.draft.text
        assert question
        draft = Draft("\n\n".join(filter(None, (question.text, typed))))
        if before.draft.edit_of:
            draft = Draft(typed, before.draft.edit_of, question.text)
        self._chats.change(
            conversation,
            removed=(reply.id, question.id),
            leaf_id=before.leaf_id,
            draft=draft,
        )


def _empty_reply(chat_id: str, question_id: str | None) -> Message:
    return Message(chat_id, question_id, "assistant", "", finish="interrupted")
