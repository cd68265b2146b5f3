"""Lets a thread with no event loop, such as a command's, wait for the events of jobs."""

import queue
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from hearthside.runtime.events import Event, FinalEvent


class Mailbox:
    """Holds the calls that other threads have posted, until its own thread runs them."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()

    def post(self, call: Callable[[], object]) -> None:
        self._calls.put(call)

    def run_until(self, is_done: Callable[[], object]) -> None:
        while not is_done():
            # With no timeout, Windows would not deliver Ctrl+C.
            with suppress(queue.Empty):
                self._calls.get(timeout=0.2)()


class JobEvents:
    """Collects one job's events: `put` is its listener, and iterating waits for each in turn."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._arrived: deque[Event] = deque()

    def put(self, event: Event) -> None:
        self._mailbox.post(lambda: self._arrived.append(event))

    def __iter__(self) -> Iterator[Event]:
        while True:
            self._mailbox.run_until(lambda: self._arrived)
            event = self._arrived.popleft()
            yield event
            if isinstance(event, FinalEvent):
                return
