"""What the store reports unasked. Listeners are called on one of its threads."""

from collections.abc import Callable
from dataclasses import dataclass

from hearthside.storage.chats import Change
from hearthside.storage.upkeep.recovery import Recovery


@dataclass(frozen=True)
class ChatErased:
    """This process has erased a chat."""

    chat_id: str
    attachment_ids: tuple[str, ...]


@dataclass(frozen=True)
class ChangeRefused:
    """A change was not saved, because some process has erased its chat."""

    chat_id: str
    change: Change


StoreEvent = ChatErased | ChangeRefused | Recovery
StoreListener = Callable[[StoreEvent], object]
