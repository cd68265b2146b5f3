"""Keeps the one session of each chat that is in memory, and knows which of them is on show."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hearthside.chat.session.events import DeletedElsewhere, SessionEvent, TitleChanged
from hearthside.chat.session.services import SessionServices
from hearthside.chat.session.session import ChatSession
from hearthside.domain.conversation import Conversation
from hearthside.domain.folders import RememberedFolder
from hearthside.domain.ids import is_private
from hearthside.storage.chats import Change
from hearthside.storage.events import ChangeRefused, StoreEvent
from hearthside.storage.settings import OfficeServer, Settings
from hearthside.storage.upkeep.recovery import Recovery

SessionListener = Callable[[ChatSession, SessionEvent], object]


class ChatSessions:
    """Holds the chats' sessions. Use it from one thread; only `restore` waits for the store."""

    def __init__(self, services: SessionServices, settings: Callable[[], Settings]) -> None:
        self._services = services
        self._chats = services.chats
        self._settings = settings
        self._sessions: dict[str, ChatSession] = {}
        self._listeners: list[SessionListener] = []
        self.shown = self._create(self._chats.new(settings().instructions))
        self._chats.subscribe(lambda event: services.dispatch(partial(self._on_stored, event)))

    def subscribe(self, listener: SessionListener) -> None:
        """Adds a listener to the events of every session."""
        self._listeners.append(listener)

    def restore(self) -> None:
        """Reads the chat that was last on show, and any that was left with only a draft."""
        if unstarted := self._chats.unstarted():
            del self._sessions[self.shown.id]
            self.shown = self.adopt(unstarted)
        if last := self._chats.find(self._settings().last_chat or ""):
            self.shown = self.adopt(last)

    def show(self, session: ChatSession) -> None:
        """Puts a session on show, and drops the idle ones, which can be read again."""
        self.shown.draft.save()
        self.shown = self._sessions[session.id] = session
        self._sessions = {
            chat_id: each
            for chat_id, each in self._sessions.items()
            if self.live(chat_id) or each.errors
        }

    def live(self, chat_id: str) -> ChatSession | None:
        """Returns a chat's session if it is on show, has work under way, or is not yet started."""
        session = self._sessions.get(chat_id)
        is_live = session and (session is self.shown or session.has_work or self._is_blank(session))
        return session if is_live else None

    def adopt(self, stored: Conversation) -> ChatSession:
        """Returns the session of a chat that has just been read, or made."""
        if live := self.live(stored.id):
            return live
        return self.reload(stored)

    def reload(self, stored: Conversation) -> ChatSession:
        """Makes a chat's session anew from its stored copy, for one with no work under way."""
        earlier, session = self._sessions.get(stored.id), self._create(stored)
        if earlier:
            session.errors = earlier.errors
        return session

    def blank(self, private: bool = False) -> ChatSession:
        """Returns the chat that has no message yet, with any draft that was left in it."""
        for session in self._unstarted():
            # One whose files are still being read is about to start.
            if is_private(session.id) == private and not session.has_work:
                return session
        return self._create(self._chats.new(self._settings().instructions, private))

    def rename(self, chat_id: str, title: str) -> None:
        title = self._chats.rename(chat_id, title)
        if title and (session := self._sessions.get(chat_id)):
            session.conversation.chat = replace(session.conversation.chat, title=title)
            self._notify(session, TitleChanged())

    def set_pinned(self, chat_id: str, is_pinned: bool) -> None:
        self._chats.set_pinned(chat_id, is_pinned)
        if session := self._sessions.get(chat_id):
            session.conversation.chat = replace(session.conversation.chat, is_pinned=is_pinned)

    def stop_work_on(self, folder: RememberedFolder) -> None:
        """Stops the jobs of every chat that draws on a folder."""
        for session in self._sessions.values():
            if folder in session.folders:
                for reply_id in session.running:
                    session.stop(reply_id)

    def follow_usual_instructions(self, instructions: str) -> None:
        """Passes a coming change of that setting on to the chats that have not started."""
        for session in self._unstarted():
            if session.conversation.chat.instructions == self._settings().instructions:
                session.set_instructions(instructions)

    def forget(self, chat_id: str) -> None:
        """Stops a deleted chat's work, and drops its text from the caches."""
        if session := self._sessions.get(chat_id):
            for reply_id in session.running:
                session.stop(reply_id)
            session.imports.cancel()
            session.errors.clear()
        self._services.jobs.forget(chat_id)

    def servers_in_use(self) -> list[OfficeServer]:
        """Lists the office servers that any chat's running jobs are sending text to."""
        jobs = (
            each.job for session in self._sessions.values() for each in session.running.values()
        )
        return [job.model.server for job in jobs if job.model and job.model.server]

    def _on_stored(self, event: StoreEvent) -> None:
        """Lets go of a chat that has been erased, so that nothing more is written in it."""
        if isinstance(event, Recovery) or not (session := self._sessions.get(event.chat_id)):
            return
        self.forget(session.id)
        del self._sessions[session.id]
        unsaved = _typed_in(event.change, session) if isinstance(event, ChangeRefused) else ""
        self._notify(session, DeletedElsewhere(unsaved))

    def _unstarted(self) -> list[ChatSession]:
        return [each for each in self._sessions.values() if self._is_blank(each)]

    def _is_blank(self, session: ChatSession) -> bool:
        """Says whether a chat has no message yet, and a draft that the policy still keeps."""
        conversation = session.conversation
        is_kept = session is self.shown or not self._chats.is_expired(conversation.chat)
        return is_kept and not conversation.is_started

    def _create(self, conversation: Conversation) -> ChatSession:
        session = ChatSession(conversation, self._services, self._notify)
        self._sessions[session.id] = session
        return session

    def _notify(self, session: ChatSession, event: SessionEvent) -> None:
        for listener in self._listeners:
            listener(session, event)


def _typed_in(refused: Change, session: ChatSession) -> str:
    """Returns what the user sent or typed in a change. One that a job made has none."""
    sent = [each.text for each in refused.messages.values() if each.role == "user"]
    saved = refused.columns.get("edit_text") or refused.columns.get("draft") or ""
    if not (sent or saved):
        return ""
    # A draft that has been sent since is no longer in the box.
    typed = session.draft.text or ("" if sent else str(saved))
    return "\n\n".join(filter(None, (*sent, typed)))
