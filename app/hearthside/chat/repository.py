"""The user's chats: opening, finding, changing and deleting them."""

import math
import time
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.config.policy import Policy
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.domain.ids import is_private, new_id, new_private_id
from hearthside.domain.messages import Chat, ChatListing, Draft, Message
from hearthside.storage import chats as stored
from hearthside.storage import erasing
from hearthside.storage.search import search_chats
from hearthside.storage.store import Store
from hearthside.storage.tokens import Run

_DAY_S = 86_400


class ChatRepository:
    def __init__(self, store: Store, policy: Policy) -> None:
        self._store, self._policy = store, policy

    def listing(self, search: str = "", most_found: int = -1) -> Future[list[ChatListing]]:
        if search.strip():
            return self._store.run_on_each(
                lambda each: search_chats(each, storable(search), most_found)
            )
        return self._store.run_on_each(stored.list_chats)

    def find(self, chat_id: str) -> Conversation | None:
        found = self._store.load(storable(chat_id))
        return Conversation(self._as_governed(found[0]), found[1]) if found else None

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
        """It reaches the store with its first change."""
        chat = Chat(
            instructions=storable(instructions), id=new_private_id() if private else new_id()
        )
        return Conversation(self._as_governed(chat))

    def unstarted(self, private: bool = False) -> Conversation | None:
        """A new chat that was left with a draft or instructions, but no message."""
        ids = self._store.run_on_each(lambda each: [stored.unstarted_chat_id(each)]).result()
        return next((self.find(id_) for id_ in ids if id_ and is_private(id_) == private), None)

    def rename(self, chat_id: str, title: str, in_memory: Conversation | None) -> None:
        """`in_memory` is that chat, if it is open or has a reply under way."""
        if title := " ".join(storable(title).split()):
            if in_memory:
                in_memory.chat = replace(in_memory.chat, title=title)
            self._store.save(chat_id, {"title": title})

    def set_instructions(self, conversation: Conversation, instructions: str) -> None:
        self._policy.require_own_instructions()
        self.change(conversation, instructions=storable(instructions))

    def set_draft(self, conversation: Conversation, draft: Draft) -> None:
        """The draft's attachments stay as they are."""
        draft = Draft(
            storable(draft.text),
            draft.edit_of,
            storable(draft.edit_text),
            conversation.chat.draft.attachments,
        )
        if draft != conversation.chat.draft:
            self.change(conversation, draft=draft)

    def attach(
        self, conversation: Conversation, attachment: Attachment, document: StoredDocument | None
    ) -> None:
        """Add a file to the draft."""
        draft = conversation.chat.draft
        draft = replace(draft, attachments=(*draft.attachments, attachment))
        self.change(conversation, documents=filter(None, [document]), draft=draft)

    def detach(self, conversation: Conversation, attachment_id: str) -> None:
        draft = conversation.chat.draft
        kept = tuple(each for each in draft.attachments if each.id != attachment_id)
        if kept != draft.attachments:
            self.change(conversation, draft=replace(draft, attachments=kept))
            self._store.save(conversation.id, removed=[attachment_id])

    def show_version(self, conversation: Conversation, message_id: str) -> None:
        self.change(conversation, leaf_id=conversation.latest_leaf_under(message_id))

    def set_hidden(self, chat_id: str, is_hidden: bool) -> Future[None]:
        """Hiding is the half of deleting that can be undone."""
        return self._store.run_for(chat_id, lambda its: stored.set_deleted(its, chat_id, is_hidden))

    def erase(self, chat_id: str | None = None, hidden_before: float = math.inf) -> Future[None]:
        """Remove every byte of a hidden chat, or of all that were hidden before some time."""
        return self._store.run_for(
            chat_id or "", lambda its: erasing.erase_deleted(its, chat_id, hidden_before)
        )

    def expire(self) -> Future[None]:
        """Erase the chats that are older than the organization keeps them."""
        days = self._policy.keep_chats_days
        if days is None:
            nothing_to_do: Future[None] = Future()
            nothing_to_do.set_result(None)
            return nothing_to_do
        return self._store.run(erasing.erase_older, time.time() - days * _DAY_S)

    def change(
        self,
        conversation: Conversation,
        messages: Iterable[Message] = (),
        removed: Iterable[str] = (),
        documents: Iterable[StoredDocument] = (),
        **changes: Any,
    ) -> None:
        """Change a chat in memory now, and in the store in one transaction."""
        before = stored.chat_columns(conversation.chat)
        is_new = conversation.chat.leaf_id is None
        # Where chats expire, typing in one counts as using it: a fresh draft must not be erased.
        if self._policy.keep_chats_days and "draft" in changes:
            changes.setdefault("updated", time.time())
        conversation.chat = replace(conversation.chat, **changes)
        messages, removed = list(messages), list(removed)
        for message in messages:
            conversation.put(message)
        for message_id in removed:
            conversation.remove(message_id)
        columns = {
            name: value
            for name, value in stored.chat_columns(conversation.chat).items()
            if is_new or value != before[name] or name in changes
        }
        self._store.save(conversation.id, columns, messages, removed, documents)

    def _as_governed(self, chat: Chat) -> Chat:
        """A started chat's own instructions stay in the store, for when the lock is lifted."""
        policy = self._policy
        return replace(chat, instructions=policy.instructions) if policy.lock_instructions else chat
