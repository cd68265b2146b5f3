"""One chat's messages in memory: a tree, of which one branch is on show."""

from collections import defaultdict
from collections.abc import Iterable

from hearthside.domain.messages import Chat, Message


class Conversation:
    """Holds a chat and the tree of its messages.

    Only the thread that asked for it may use it. Jobs are given frozen copies of its path.
    """

    def __init__(self, chat: Chat, messages: Iterable[Message] = ()) -> None:
        self.chat = chat
        # Both are in order of age, the oldest first.
        self._messages: dict[str, Message] = {}
        self._children: defaultdict[str | None, list[str]] = defaultdict(list)
        for message in messages:
            self.put(message)

    @property
    def id(self) -> str:
        return self.chat.id

    @property
    def is_started(self) -> bool:
        """Says whether the chat belongs in the list of chats.

        It does once it has a message, or the title of a message that was refused.
        """
        return bool(self.chat.leaf_id or self.chat.title)

    def get(self, message_id: str | None) -> Message | None:
        return self._messages.get(message_id or "")

    def path(self) -> list[Message]:
        """Returns the messages of the branch on show, the oldest first."""
        return self.path_to(self.chat.leaf_id)

    def path_to(self, message_id: str | None) -> list[Message]:
        """Returns a message's ancestors, the oldest first, and then the message itself."""
        path = []
        while message := self.get(message_id):
            path.append(message)
            message_id = message.parent_id
        return path[::-1]

    def versions(self, message: Message) -> list[str]:
        """Returns the ids of this message and its siblings."""
        return list(self._children[message.parent_id])

    def latest_leaf_under(self, message_id: str) -> str:
        """Returns the id of this message's newest descendant, or its own if it has none.

        Being the newest, that message has no child.
        """
        subtree = {message_id}
        newest = message_id
        for message in self._messages.values():
            if message.parent_id in subtree:
                subtree.add(message.id)
                newest = message.id
        return newest

    def put(self, message: Message) -> None:
        """Adds a message, or replaces the one with the same id."""
        if message.id not in self._messages:
            self._children[message.parent_id].append(message.id)
        self._messages[message.id] = message

    def remove(self, message_id: str) -> None:
        self._children[self._messages.pop(message_id).parent_id].remove(message_id)
