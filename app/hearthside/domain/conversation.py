"""One chat's messages in memory: a tree, of which one branch is on show."""

from collections import defaultdict
from collections.abc import Iterable

from hearthside.domain.messages import Chat, Message


class Conversation:
    """For the thread that asked for it; jobs are given frozen copies of its path."""

    def __init__(self, chat: Chat, messages: Iterable[Message] = ()) -> None:
        self.chat = chat
        # Both oldest first.
        self._messages: dict[str, Message] = {}
        self._children: defaultdict[str | None, list[str]] = defaultdict(list)
        for message in messages:
            self.put(message)

    @property
    def id(self) -> str:
        return self.chat.id

    @property
    def is_started(self) -> bool:
        """Whether it is in the list: it has a message, or the title of one that was refused."""
        return bool(self.chat.leaf_id or self.chat.title)

    def get(self, message_id: str | None) -> Message | None:
        return self._messages.get(message_id or "")

    def path(self) -> list[Message]:
        return self.path_to(self.chat.leaf_id)

    def path_to(self, message_id: str | None) -> list[Message]:
        path = []
        while message := self.get(message_id):
            path.append(message)
            message_id = message.parent_id
        return path[::-1]

    def versions(self, message: Message) -> list[str]:
        """The ids of this message and its siblings."""
        return list(self._children[message.parent_id])

    def latest_leaf_under(self, message_id: str) -> str:
        """The newest message that descends from this one. Being the newest, it has no child."""
        family, newest = {message_id}, message_id
        for message in self._messages.values():
            if message.parent_id in family:
                family.add(message.id)
                newest = message.id
        return newest

    def put(self, message: Message) -> None:
        if message.id not in self._messages:
            self._children[message.parent_id].append(message.id)
        self._messages[message.id] = message

    def remove(self, message_id: str) -> None:
        self._children[self._messages.pop(message_id).parent_id].remove(message_id)
