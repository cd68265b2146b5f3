"""The one way from background threads into the window's."""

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
    failed = Signal(object)
    _queued = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._open = True
        self._helper = ThreadPoolExecutor(max_workers=1, thread_name_prefix="helper")
        self._queued.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """Runs `call` later, on the window's thread. Any thread may post one."""
        if self._open:
            self._queued.emit(call)

    def listener(self, handler: Listener) -> Listener:
        """Wraps `handler`, so that any thread may call it and it runs on the window's."""
        return lambda event: self.post(lambda: handler(event))

    def when_done(
        self, future: Future[Result], then: Callable[[Result], object] = lambda result: None
    ) -> None:
        def deliver() -> None:
            if error := future.exception():
                self.failed.emit(error)
            else:
                then(future.result())

        future.add_done_callback(lambda _: self.post(deliver))

    def in_background(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        self.when_done(self._helper.submit(work), then)

    def on_own_thread(
        self, work: Callable[[], Result], then: Callable[[Result], object], owner: QObject
    ) -> None:
        """For work that may hang, which closing must not wait for. `owner` may go meanwhile."""
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self.when_done(future, lambda result: isValid(owner) and then(result))
        threading.Thread(target=run, name="errand", daemon=True).start()

    def attempt(
        self,
        work: Callable[[], Result],
        then: Callable[[Result | UserError], object],
        owner: QObject,
        may_hang: bool = False,
    ) -> None:
        """A problem that the user can act on is a result too. `owner` may go meanwhile."""

        def run() -> Result | UserError:
            try:
                return work()
            except UserError as error:
                return error

        if may_hang:
            self.on_own_thread(run, then, owner)
        else:
            self.in_background(run, lambda result: isValid(owner) and then(result))

    def close(self) -> None:
        """Drop everything from now on: the services are about to go."""
        self._open = False
        self._helper.shutdown()

    def _call(self, call: Callable[[], object]) -> None:
        if self._open:
            call()
