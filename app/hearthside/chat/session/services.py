"""What every session is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from hearthside.attachments.importer import Importer
from hearthside.chat.jobs import ChatJobs
from hearthside.chat.repository import ChatRepository
from hearthside.chat.tasks.kinds import TaskKinds
from hearthside.runtime.events import Listener

# Takes a call from any thread, and later runs it on the thread that owns the sessions.
Dispatcher = Callable[[Callable[[], object]], object]


@dataclass(frozen=True)
class SessionServices:
    chats: ChatRepository
    jobs: ChatJobs
    kinds: TaskKinds
    importer: Importer
    dispatch: Dispatcher

    def listener(self, handler: Listener) -> Listener:
        """Wraps `handler`, so that a job's events reach it on the sessions' thread."""
        return lambda event: self.dispatch(partial(handler, event))
