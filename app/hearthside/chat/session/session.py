"""One chat in use: it starts and stops the chat's jobs, and takes in their events."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from hearthside.attachments.document_cache import Files, attachments_in
from hearthside.chat.events import DecodeProgress, Finished, PrefillProgress, TaskProgress, Waiting
from hearthside.chat.requests import ChatRequest, check_question, route
from hearthside.chat.session.draft import DraftEditor
from hearthside.chat.session.events import (
    BranchChanged,
    DraftReplaced,
    InstructionsChanged,
    ReplyStarted,
    SessionEvent,
    TaskUpdated,
)
from hearthside.chat.session.file_imports import FileImports
from hearthside.chat.session.services import SessionServices
from hearthside.chat.tasks.task import Task, task_of
from hearthside.chat.titles import title_of
from hearthside.common.errors import TooLargeError, UserError
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import StoredDocument
from hearthside.domain.folders import RememberedFolder
from hearthside.domain.messages import Basis, Chat, Message, Scope
from hearthside.runtime.events import Event, Failed, FinalEvent
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions

Progress = Waiting | PrefillProgress | DecodeProgress | TaskProgress


@dataclass
class RunningJob:
    job: ModelJob
    # For a newly sent message: the chat as it was, in case the message has to be taken back.
    before: Chat | None
    # The latest that it has reported.
    progress: Progress | None = None


class ChatSession:
    """Owns a chat's conversation, draft, imports and running jobs. Use it from one thread.

    A chat has one reply under way at most, and any number of tasks beside it.
    """

    def __init__(
        self,
        conversation: Conversation,
        services: SessionServices,
        listener: "Callable[[ChatSession, SessionEvent], object]",
    ) -> None:
        self.conversation = conversation
        self._services = services
        self._notify = partial(listener, self)
        self.draft = DraftEditor(conversation, services.chats, self._notify)
        self.imports = FileImports(conversation, services, self._notify)
        # Both by the reply's id. Errors are not stored: after a restart it may well work.
        self.running: dict[str, RunningJob] = {}
        self.errors: dict[str, Exception] = {}

    @property
    def id(self) -> str:
        return self.conversation.id

    @property
    def running_reply(self) -> RunningJob | None:
        """The plain reply under way, which the next message has to wait for."""
        get = self.conversation.get
        return next((each for id_, each in self.running.items() if not task_of(get(id_))), None)

    @property
    def is_busy(self) -> bool:
        return self.running_reply is not None

    @property
    def folders(self) -> list[RememberedFolder]:
        """The remembered folders that its next question would draw on."""
        chat = self.conversation.chat
        files = (*attachments_in(self.conversation.path()), *chat.draft.attachments)
        return self._services.jobs.remembered.drawn_on(chat.folders, any(f.has_text for f in files))

    @property
    def has_work(self) -> bool:
        """Whether any job is under way, in which case the chat is ahead of its stored copy."""
        return bool(self.running) or self.imports.is_active

    def send(self, request: ChatRequest, options: RunOptions) -> ModelJob:
        """Adds the user's message, and starts the reply or the task that answers it."""
        chat = self.conversation.chat
        question, task = route(request, self.conversation, self._services.kinds)
        check_question(question.text)
        job = self._start(
            [question, _new_reply(question.chat_id, question.id, task)],
            options,
            before=chat,
            documents=request.files.unsaved if request.files else (),
            draft=self.draft.after_sending(request, question),
            title=chat.title or (task.chat_title(question) if task else title_of(question)),
        )
        self._notify(DraftReplaced())
        return job

    def resume(self, reply: Message, options: RunOptions) -> ModelJob:
        """Goes on with a reply or a task from where it stopped."""
        return self._start([replace(reply, finish="interrupted")], options)

    def try_again(self, reply: Message, options: RunOptions) -> ModelJob:
        """Writes a new version of a reply. A task is resumed, and so is a reply with no words."""
        is_worth_keeping = reply.text or reply.reasoning or not self._is_last(reply)
        if is_worth_keeping and not task_of(reply):
            reply = _new_reply(reply.chat_id, reply.parent_id)
        return self.resume(reply, options)

    def ask_again(
        self, reply: Message, scope: Scope, options: RunOptions, task: Task | None = None
    ) -> ModelJob:
        """Writes a new version of a reply, from all of the chat's files or from none."""
        again = _new_reply(reply.chat_id, reply.parent_id, task)
        return self._start([again if task else replace(again, basis=Basis(scope=scope))], options)

    def restart_task(self, reply: Message, task: Task, options: RunOptions) -> ModelJob:
        """Runs a task with other parameters on the files of this reply's task, which it stops."""
        self.stop(reply.id)
        if self._is_last(reply):
            return self._start([_new_reply(reply.chat_id, reply.parent_id, task)], options)
        # As a version of the old one, it would hide all that has been said since.
        files = Files(task.files_in(self.conversation.path_to(reply.parent_id)))
        return self.send(ChatRequest(task=task, files=files), options)

    def update_task(self, reply: Message, task: Task) -> None:
        """Stores the user's own change to a task's result, such as a rejected correction."""
        if reply.id in self.running:
            raise UserError(tr("It is still being worked on."), tr("Wait for it, or stop it."))
        text = task.plain_text(is_finished=reply.finish == "stop")
        self._services.chats.change(self.conversation, [replace(reply, task=task, text=text)])
        self._notify(TaskUpdated())

    def stop(self, reply_id: str | None = None) -> None:
        """Stops one reply's job. Given none, it stops the plain reply, or else all the tasks."""
        if reply_id:
            chosen = [self.running[reply_id]] if reply_id in self.running else []
        else:
            chosen = [reply] if (reply := self.running_reply) else list(self.running.values())
        for each in chosen:
            each.job.cancel()

    def show_version(self, message_id: str) -> None:
        leaf_id = self.conversation.latest_leaf_under(message_id)
        self._services.chats.change(self.conversation, leaf_id=leaf_id)
        self._notify(BranchChanged())

    def set_instructions(self, instructions: str) -> None:
        self._services.chats.set_instructions(self.conversation, instructions)
        self._notify(InstructionsChanged())

    def set_folders(self, keys: Iterable[str]) -> None:
        self._services.chats.change(self.conversation, folders=tuple(keys))

    def _is_last(self, message: Message) -> bool:
        return message.id == self.conversation.chat.leaf_id

    def _start(
        self,
        messages: list[Message],
        options: RunOptions,
        before: Chat | None = None,
        documents: Iterable[StoredDocument] = (),
        **changes: object,
    ) -> ModelJob:
        """Saves the messages with the chat's other changes, and starts the job of the last."""
        conversation, services, reply = self.conversation, self._services, messages[-1]
        # A task that is resumed may have later messages under it, which stay on show.
        is_resumed_task = bool(task_of(reply) and conversation.get(reply.id))
        if reply.id in self.running or (self.is_busy and not is_resumed_task):
            raise UserError(
                tr("A reply is still being written here."), tr("Wait for it, or stop it.")
            )
        if not is_resumed_task:
            changes["leaf_id"] = reply.id
        # Those that stay as they are go unwritten, since another process may have changed them.
        changes = {
            k: value for k, value in changes.items() if value != getattr(conversation.chat, k)
        }
        self.draft.save()
        services.chats.change(conversation, messages, (), documents, updated=time.time(), **changes)
        listener = services.listener(partial(self._on_event, reply.id))
        job = services.jobs.write(conversation, reply, options, listener)
        self.running[reply.id] = RunningJob(job, before)
        self.errors.pop(reply.id, None)
        self._notify(ReplyStarted())
        return job

    def _on_event(self, reply_id: str, event: Event) -> None:
        running = self.running[reply_id]
        if isinstance(event, Progress):
            running.progress = event
        if isinstance(event, DecodeProgress | TaskProgress | Finished | Failed) and event.message:
            self.conversation.put(event.message)
        if isinstance(event, FinalEvent):
            del self.running[reply_id]
        if isinstance(event, Failed):
            if isinstance(event.error, TooLargeError) and running.before:
                self._take_back(reply_id, running.before)
            else:
                self.errors[reply_id] = event.error
        self._notify(event)

    def _take_back(self, reply_id: str, before: Chat) -> None:
        """Moves a message that turned out too large out of the chat, and back into the draft."""
        question = self.conversation.path_to(reply_id)[-2]
        self._services.chats.change(
            self.conversation,
            removed=(reply_id, question.id),
            leaf_id=before.leaf_id,
            draft=self.draft.after_refusal(question, before.draft),
        )
        self._notify(DraftReplaced())


def _new_reply(chat_id: str, question_id: str | None, task: Task | None = None) -> Message:
    return Message(chat_id, question_id, "assistant", "", finish="interrupted", task=task)
