"""Caches that are not in the model's context: the latest in memory, and chats' on disk too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from hearthside.engine.backend import Snapshot
from hearthside.storage.kv_snapshots import Saved, Snapshots

_MEMORY_BYTES = 512 * 2**20
# Beside the first, which holds the instructions: those on both sides of the latest question.
_SAVED_CHECKPOINTS = 2

# Replies' texts, with their tokens where the model chose others than the tokenizer would.
Spellings = dict[str, Sequence[int]]


@dataclass(frozen=True)
class OffloadedCache:
    tokens: Sequence[int]
    state: Snapshot
    checkpoints: Mapping[int, Snapshot]
    # It is a chat's, and the disk has less of it.
    unsaved: bool = False

    @property
    def size(self) -> int:
        return len(self.state) + sum(map(len, self.checkpoints.values()))


@dataclass(frozen=True)
class Disk:
    snapshots: Snapshots
    # The model and the runtime: another's cache is never found.
    kind: str


@dataclass
class _Known:
    saved_tokens: Sequence[int] = ()
    spellings: Spellings = field(default_factory=dict)


class KvOffload:
    def __init__(self, disk: Disk | None) -> None:
        self._disk = disk
        # The least recently used comes first.
        self._parked: dict[str, OffloadedCache] = {}
        self._chats: dict[str, _Known] = {}

    def is_chat(self, owner: str) -> bool:
        return owner in self._chats

    def open_chat(self, owner: str) -> Spellings:
        """From now on this owner's cache is kept on disk, and the spellings with it."""
        if owner not in self._chats:
            disk = self._disk
            found = disk.snapshots.describe(owner, disk.kind) if disk else None
            self._chats[owner] = _Known(found["tokens"], found["spellings"]) if found else _Known()
        return self._chats[owner].spellings

    def tokens(self, owner: str) -> Sequence[int]:
        if owner in self._parked:
            return self._parked[owner].tokens
        return self._chats[owner].saved_tokens if owner in self._chats else ()

    def put(self, owner: str, parked: OffloadedCache) -> None:
        self._parked.pop(owner, None)
        self._parked[owner] = parked

    def get(self, owner: str) -> OffloadedCache | None:
        return self._parked.get(owner) or self._load(owner)

    def convert(self, owner: str, change: Callable[[Snapshot], Snapshot]) -> None:
        if parked := self._parked.get(owner):
            self._parked[owner] = replace(parked, state=change(parked.state))

    def drop(self, owner: str) -> None:
        """From memory alone."""
        self._parked.pop(owner, None)

    def forget(self, owner: str) -> None:
        self.drop(owner)
        if self._chats.pop(owner, None) and self._disk:
            self._disk.snapshots.discard(owner, self._disk.kind)

    def make_room(self) -> None:
        while self._parked and sum(each.size for each in self._parked.values()) > _MEMORY_BYTES:
            owner = next(iter(self._parked))
            self.save(owner, self._parked.pop(owner))

    def save_all(self) -> None:
        for owner, parked in self._parked.items():
            self.save(owner, parked)
            self._parked[owner] = replace(parked, unsaved=False)

    def save(self, owner: str, parked: OffloadedCache) -> None:
        if not (parked.unsaved and self._disk and owner in self._chats):
            return
        known, lengths = self._chats[owner], list(parked.checkpoints)
        del lengths[1:-_SAVED_CHECKPOINTS]
        known.saved_tokens = parked.tokens
        description = {
            "tokens": parked.tokens,
            "checkpoints": lengths,
            "spellings": dict(known.spellings),
        }
        parts = [parked.state, *(parked.checkpoints[length] for length in lengths)]
        self._disk.snapshots.save(owner, self._disk.kind, Saved(description, parts))

    def _load(self, owner: str) -> OffloadedCache | None:
        if not (self._disk and self.tokens(owner)):
            return None
        saved = self._disk.snapshots.load(owner, self._disk.kind)
        # Another process may have written it since it was described.
        tokens = self._chats[owner].saved_tokens = saved.description["tokens"] if saved else ()
        if saved is None:
            return None
        # The state is used at once. Checkpoints are kept, and must not hold on to the file.
        state, checkpoints = saved.parts[0], [memoryview(bytearray(p)) for p in saved.parts[1:]]
        lengths = saved.description["checkpoints"]
        return OffloadedCache(tokens, state, dict(zip(lengths, checkpoints, strict=True)))
