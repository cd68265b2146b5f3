"""Carries calls and results from background threads to the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from hearthside.common.errors import UserError
from hearthside.runtime.events import Listener

Result = TypeVar("Result")


class Bridge(QObject):
    """Runs work in the background, and is the one way back to the window's thread."""

    failed = Signal(object)
    _queued = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._open = True
        # One thread each. Reads must answer in the order that they were asked for, and two saves
        # under one name must not overlap.
        self._quick = ThreadPoolExecutor(max_workers=1, thread_name_prefix="reads")
        self._slow = ThreadPoolExecutor(max_workers=1, thread_name_prefix="slow-work")
        self._queued.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """Runs `call` later, on the window's thread. Any thread may post one."""
        if self._open:
            self._queued.emit(call)

    def listener(self, handler: Listener) -> Listener:
        """Wraps `handler` so that any thread may call it, and it runs on the window's thread."""
        return lambda event: self.post(lambda: handler(event))

    def when_done(
        self, future: Future[Result], then: Callable[[Result], object] = lambda result: None
    ) -> None:
        """Passes a future's result to `then` on the window's thread. An error goes to `failed`."""

        def deliver() -> None:
            if error := future.exception():
                self.failed.emit(error)
            else:
                then(future.result())

        future.add_done_callback(lambda _: self.post(deliver))

    def in_background(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Queues quick work, such as reading a chat, and passes its result to `then`, in order."""
        self.when_done(self._quick.submit(work), then)

    def on_own_thread(
        self, work: Callable[[], Result], then: Callable[[Result], object], owner: QObject
    ) -> None:
        """Runs work that may hang on a thread of its own, which closing does not wait for.

        The result goes to `then`, unless `owner` has been deleted meanwhile.
        """
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self.when_done(future, lambda result: isValid(owner) and then(result))
        threading.Thread(target=run, name="background", daemon=True).start()

    def attempt(
        self,
        work: Callable[[], Result],
        then: Callable[[Result | UserError], object],
        owner: QObject,
        may_hang: bool = False,
    ) -> None:
        """Runs slow work, such as saving a file, and passes `then` its result or its `UserError`.

        It waits for earlier slow work, but holds up no quick work. Closing waits for it, unless it
        `may_hang`. Nothing is passed on if `owner` has been deleted meanwhile.
        """

        def run() -> Result | UserError:
            try:
                return work()
            except UserError as error:
                return error

        if may_hang:
            self.on_own_thread(run, then, owner)
        else:
            self.when_done(self._slow.submit(run), lambda result: isValid(owner) and then(result))

    def close(self) -> None:
        """Drops every call from now on, because the services are about to close."""
        self._open = False
        self._quick.shutdown()
        self._slow.shutdown()

    def _call(self, call: Callable[[], object]) -> None:
        if self._open:
            call()
