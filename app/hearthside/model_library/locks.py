"""Keeps two processes, or two threads, from changing the same files of the model store at once.

Each lock is a file beside the staging folder that it guards, and is released when its process ends.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hearthside.model_library.progress import ProgressTracker

# Every lock is taken while holding this one, so whoever keeps it shuts out all new work. No model's
# id begins with a dot.
_GATE = ".gate"
_RETRY_S = 0.1


@contextmanager
def locked(
    staging: Callable[[], Path], key: str | None, tracker: ProgressTracker
) -> Iterator[None]:
    """Holds the lock called `key`, or with None all of them. It reports any wait to `tracker`.

    `staging` gives the folder of the locks, which a move may change during the wait.
    """
    while True:
        folder = staging()
        with ExitStack() as held:
            if _take(held, folder, key) and staging() == folder:
                yield
                return
        tracker.update("waiting", 0, 1)
        time.sleep(_RETRY_S)


def _take(held: ExitStack, folder: Path, key: str | None) -> bool:
    with ExitStack() as passing:
        if not _try_lock(passing if key else held, folder / f"{_GATE}.lock"):
            return False
        keys = {key} if key else {file.stem for file in folder.glob("*.lock")} - {_GATE}
        return all(_try_lock(held, folder / f"{each}.lock") for each in keys)


def _try_lock(held: ExitStack, file: Path) -> bool:
    from filelock import FileLock, Timeout

    # Nobody holds a lock that cannot be made. It must not stop a removal that would free a full
    # disk, or a move away from a missing one.
    with suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        try:
            held.enter_context(FileLock(file, timeout=0))
        except Timeout:
            return False
    return True
