"""Provides a working copy beside the store, since chats must not reach the temporary folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_store(store: Path, source: Path | None = None) -> Iterator[Path]:
    """Yields a path, with a copy of the store `source` at it if given. Hold `backups.alone`."""
    scratch = store.with_name("scratch.sqlite")
    remove_scratch(store)
    try:
        for ending in ("", "-wal") if source else ():
            if Path(f"{source}{ending}").exists():
                Path(f"{scratch}{ending}").touch(mode=0o600)
                shutil.copyfile(f"{source}{ending}", f"{scratch}{ending}")
        yield scratch
    finally:
        remove_scratch(store)


def remove_scratch(store: Path) -> None:
    for file in store.parent.glob("scratch.sqlite*"):
        file.unlink()
