"""Lets a job stop a long loop that is many calls below it, with no flag passed down."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from hearthside.common.clock import Deadline
from hearthside.common.errors import CancelledError

Item = TypeVar("Item")

# A loop's items are sentences or the like, and this many take a few hundredths of a second.
_ITEMS_BETWEEN_CHECKS = 128
_POLL_S = 0.05
_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


@contextmanager
def cancel_scope(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    """Has this thread's long loops raise `CancelledError` once `is_cancelled` says so."""
    outer = _is_cancelled.get()
    token = _is_cancelled.set(lambda: is_cancelled() or outer())
    try:
        yield
    finally:
        _is_cancelled.reset(token)


def is_cancelled() -> bool:
    """Says whether the work of this thread's `cancel_scope` has been cancelled."""
    return _is_cancelled.get()()


def check_cancelled() -> None:
    if is_cancelled():
        raise CancelledError


def cancellable(items: Iterable[Item]) -> Iterator[Item]:
    """Yields a long loop's items, and calls `check_cancelled` now and then."""
    for number, item in enumerate(items):
        if not number % _ITEMS_BETWEEN_CHECKS:
            check_cancelled()
        yield item


def on_own_thread(
    work: Callable[[], Item], name: str, is_cancelled: Callable[[], bool]
) -> Future[Item]:
    """Starts slow work on a new thread, inside a `cancel_scope`."""

    def run() -> Item:
        with cancel_scope(is_cancelled):
            return work()

    thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
    started = thread.submit(run)
    thread.shutdown(wait=False)
    return started


def within(seconds: float, work: Callable[[], Item]) -> Item:
    """Runs work that may hang, as on a dead share, and raises `TimeoutError` if it is not done.

    The work is then cancelled, and nothing waits for its thread.
    """
    outcome: Future[Item] = Future()
    deadline, is_given_up = Deadline(seconds), threading.Event()

    def run() -> None:
        try:
            with cancel_scope(is_given_up.is_set):
                outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="bounded", daemon=True).start()
    try:
        while not wait([outcome], _POLL_S).done:
            check_cancelled()
            if deadline.has_passed:
                raise TimeoutError
    finally:
        is_given_up.set()
    return outcome.result()
