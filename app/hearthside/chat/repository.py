"""Reads, changes and deletes the user's stored chats, under the organization's policy."""

import math
import time
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from hearthside.chat.tasks.kinds import TaskKinds
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.common.text import one_line, storable
from hearthside.config.policy import Policy
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.domain.ids import new_id, new_private_id
from hearthside.domain.messages import Chat, ChatListing, Message
from hearthside.storage import chats as stored
from hearthside.storage.events import StoreListener
from hearthside.storage.search import search_chats
from hearthside.storage.store import Store
from hearthside.storage.tokens import Run
from hearthside.storage.upkeep import retention
from hearthside.storage.upkeep.erasing import Selection

_DAY_S = 86_400


class ChatRepository:
    def __init__(self, store: Store, policy: Policy, kinds: TaskKinds) -> None:
        self._store = store
        self._policy = policy
        self._kinds = kinds

    def subscribe(self, listener: StoreListener) -> None:
        self._store.subscribe(listener)

    def listing(self, search: str = "", most_found: int = -1) -> Future[list[ChatListing]]:
        if search.strip():
            return self._store.run_on_each(
                lambda each: search_chats(each, storable(search), most_found)
            )
        return self._store.run_on_each(stored.list_chats)

    def find(self, chat_id: str) -> Conversation | None:
        """Reads a chat. It waits for the store, as `open` and `unstarted` do."""
        found = self._store.load(storable(chat_id))
        if found is None:
            return None
        chat, messages = found
        return Conversation(self._as_governed(chat), map(self._kinds.decode, messages))

    def open(self, chat_id: str) -> Conversation:
        if conversation := self.find(chat_id):
            return conversation
        raise UserError(
            tr("There is no chat with the id “{chat_id}”.", chat_id=chat_id),
            tr("Run “hearthside chats list” to see the ids."),
        )

    def written_tokens(self, reply: Message) -> Future[list[Run]]:
        return self._store.runs(reply.chat_id, reply.id)

    def new(self, instructions: str = "", private: bool = False) -> Conversation:
        """Makes a chat, which reaches the store with its first change."""
        chat = Chat(
            instructions=storable(instructions), id=new_private_id() if private else new_id()
        )
        return Conversation(self._as_governed(chat))

    def unstarted(self) -> Conversation | None:
        """Reads the new chat that was left with a draft or instructions, but no message."""
        chat_id = self._store.run(stored.unstarted_chat_id).result()
        return self.find(chat_id) if chat_id else None

    def rename(self, chat_id: str, title: str) -> str:
        """Stores a title on one line, and returns it. An empty one is ignored."""
        if title := one_line(title):
            self._store.save(chat_id, {"title": title})
        return title

    def set_pinned(self, chat_id: str, is_pinned: bool) -> None:
        self._store.save(chat_id, {"pinned": is_pinned})

    def index_old_documents(self) -> Future[None]:
        return self._store.index_old_documents()

    def set_instructions(self, conversation: Conversation, instructions: str) -> None:
        self._policy.require_own_instructions()
        self.change(conversation, instructions=storable(instructions))

    def attach(
        self, conversation: Conversation, attachment: Attachment, document: StoredDocument | None
    ) -> None:
        """Adds a file to the draft, or replaces one that has the same id."""
        draft = conversation.chat.draft
        by_id = {each.id: each for each in (*draft.attachments, attachment)}
        draft = replace(draft, attachments=tuple(by_id.values()))
        self.change(conversation, documents=filter(None, [document]), draft=draft)

    def detach(self, conversation: Conversation, attachment_id: str) -> None:
        draft = conversation.chat.draft
        kept = tuple(each for each in draft.attachments if each.id != attachment_id)
        if kept != draft.attachments:
            self.change(conversation, draft=replace(draft, attachments=kept))
            self._store.save(conversation.id, removed=[attachment_id])

    def set_hidden(self, chat_id: str, is_hidden: bool) -> Future[None]:
        """Hides a chat or brings it back. Hiding is the half of deleting that can be undone."""
        return self._store.set_hidden(chat_id, is_hidden)

    def erase(self, *chat_ids: str, hidden_before: float = math.inf) -> Future[None]:
        """Removes every byte of some hidden chats, or of all that were hidden before some time."""
        return self._store.erase(Selection(chat_ids, hidden_before))

    def is_erased(self, chat_id: str) -> bool:
        """Says whether any process has erased a chat. It waits for the store."""
        return self._store.run_for(chat_id, lambda its: stored.is_erased(its, chat_id)).result()

    def check_against_backup(self) -> Future[None]:
        return self._store.check_against_backup()

    def expire(self) -> Future[None]:
        """Erases the chats that are older than the organization keeps them."""
        days = self._policy.keep_chats_days
        if days is None:
            # Read all the same, so that a policy which comes later has a time to go by.
            self._store.run(retention.read_clock)
            nothing_to_do: Future[None] = Future()
            nothing_to_do.set_result(None)
            return nothing_to_do
        # If the disk refuses this it is tried again, at the next start or sooner.
        self._store.run(retention.hide_expired, days)
        return self.erase(hidden_before=stored.LONG_AGO + 1)

    def is_expired(self, chat: Chat) -> bool:
        days = self._policy.keep_chats_days
        return days is not None and chat.updated < time.time() - days * _DAY_S

    def change(
        self,
        conversation: Conversation,
        messages: Iterable[Message] = (),
        removed: Iterable[str] = (),
        documents: Iterable[StoredDocument] = (),
        **changes: Any,
    ) -> None:
        """Changes a chat in memory now, and in the store in one transaction."""
        before = stored.chat_columns(conversation.chat)
        is_new = conversation.chat.leaf_id is None
        # Where chats expire, typing in one counts as using it: a fresh draft must not be erased.
        if self._policy.keep_chats_days and "draft" in changes:
            changes.setdefault("updated", time.time())
        # Nor must a clock that has been set back make a chat look old.
        if self._policy.keep_chats_days and "updated" in changes:
            changes["updated"] = max(changes["updated"], conversation.chat.updated)
        conversation.chat = replace(conversation.chat, **changes)
        messages, removed = list(messages), list(removed)
        for message in messages:
            conversation.put(message)
        for message_id in removed:
            conversation.remove(message_id)
        # Typing changes the draft in memory first, so it can be unsaved and yet look the same.
        forced = {*changes, *(["edit_text"] if "draft" in changes else [])}
        if is_new:
            # Its row may not exist yet. If it does, another process may have started the chat.
            forced |= before.keys() - {"title", "leaf_id", "pinned"}
        columns = {
            name: value
            for name, value in stored.chat_columns(conversation.chat).items()
            if value != before[name] or name in forced
        }
        self._store.save(conversation.id, columns, messages, removed, documents)

    def _as_governed(self, chat: Chat) -> Chat:
        """Applies locked instructions. A started chat's own stay stored, for when that ends."""
        policy = self._policy
        return replace(chat, instructions=policy.instructions) if policy.lock_instructions else chat
