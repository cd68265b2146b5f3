"""Keeps the KV caches that are out of the context: the latest in memory, and chats' on disk too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from hearthside.engine.backend import Snapshot
from hearthside.storage.kv_snapshots import KvSnapshotStore, Saved

_MEMORY_BYTES = 512 * 2**20
# How many of the last checkpoints are saved: those on both sides of the latest question. The first
# checkpoint, which holds the instructions, is saved as well.
_SAVED_CHECKPOINTS = 2

# Maps a reply's text to its tokens, where the model chose other tokens than the tokenizer would.
ReplyTokens = dict[str, Sequence[int]]


@dataclass(frozen=True)
class OffloadedCache:
    """A copy of one slot: its tokens, its whole state and its checkpoints."""

    tokens: Sequence[int]
    state: Snapshot
    checkpoints: Mapping[int, Snapshot]
    # It belongs to a chat, and is newer than the copy on disk.
    unsaved: bool = False

    @property
    def size(self) -> int:
        return len(self.state) + sum(map(len, self.checkpoints.values()))


@dataclass(frozen=True)
class DiskCache:
    """Where one model's caches are saved."""

    snapshots: KvSnapshotStore
    # Names the model and the runtime, so that a cache made by any other is never loaded.
    kind: str


@dataclass
class _ChatRecord:
    """What is known of a chat without loading its cache from disk."""

    saved_tokens: Sequence[int] = ()
    reply_tokens: ReplyTokens = field(default_factory=dict)


class KvOffload:
    """Holds offloaded caches by owner, and evicts the least recently used from memory."""

    def __init__(self, disk: DiskCache | None) -> None:
        self._disk = disk
        # The least recently used comes first.
        self._in_memory: dict[str, OffloadedCache] = {}
        self._chats: dict[str, _ChatRecord] = {}

    def is_chat(self, owner: str) -> bool:
        return owner in self._chats

    def open_chat(self, owner: str) -> ReplyTokens:
        """Keep this owner's cache on disk from now on, and return its replies' own tokens.

        Those are saved with the cache.
        """
        if owner not in self._chats:
            disk = self._disk
            found = disk.snapshots.describe(owner, disk.kind) if disk else None
            self._chats[owner] = (
                _ChatRecord(found["tokens"], found["spellings"]) if found else _ChatRecord()
            )
        return self._chats[owner].reply_tokens

    def tokens(self, owner: str) -> Sequence[int]:
        if owner in self._in_memory:
            return self._in_memory[owner].tokens
        return self._chats[owner].saved_tokens if owner in self._chats else ()

    def put(self, owner: str, offloaded: OffloadedCache) -> None:
        self._in_memory.pop(owner, None)
        self._in_memory[owner] = offloaded

    def get(self, owner: str) -> OffloadedCache | None:
        return self._in_memory.get(owner) or self._load(owner)

    def convert(self, owner: str, change: Callable[[Snapshot], Snapshot]) -> None:
        if offloaded := self._in_memory.get(owner):
            self._in_memory[owner] = replace(offloaded, state=change(offloaded.state))

    def drop(self, owner: str) -> None:
        """Remove the owner's cache from memory, leaving any copy on disk."""
        self._in_memory.pop(owner, None)

    def forget(self, owner: str) -> None:
        """Remove the owner's cache from memory and from disk."""
        self.drop(owner)
        if self._chats.pop(owner, None) and self._disk:
            self._disk.snapshots.discard(owner, self._disk.kind)

    def make_room(self) -> None:
        """Evict caches until the rest fit the memory limit, saving those of chats."""
        while (
            self._in_memory and sum(each.size for each in self._in_memory.values()) > _MEMORY_BYTES
        ):
            owner = next(iter(self._in_memory))
            self.save(owner, self._in_memory.pop(owner))

    def save_all(self) -> None:
        for owner, offloaded in self._in_memory.items():
            self.save(owner, offloaded)
            self._in_memory[owner] = replace(offloaded, unsaved=False)

    def save(self, owner: str, offloaded: OffloadedCache) -> None:
        if not (offloaded.unsaved and self._disk and owner in self._chats):
            return
        chat = self._chats[owner]
        lengths = list(offloaded.checkpoints)
        del lengths[1:-_SAVED_CHECKPOINTS]
        chat.saved_tokens = offloaded.tokens
        description = {
            "tokens": offloaded.tokens,
            "checkpoints": lengths,
            "spellings": dict(chat.reply_tokens),
        }
        parts = [offloaded.state, *(offloaded.checkpoints[length] for length in lengths)]
        self._disk.snapshots.save(owner, self._disk.kind, Saved(description, parts))

    def _load(self, owner: str) -> OffloadedCache | None:
        if not (self._disk and self.tokens(owner)):
            return None
        saved = self._disk.snapshots.load(owner, self._disk.kind)
        # Another process may have written it since it was described.
        tokens = self._chats[owner].saved_tokens = saved.description["tokens"] if saved else ()
        if saved is None:
            return None
        # The state is used at once, so it can stay a view of the file. Checkpoints are kept, so
        # they are copied, or they would hold the file open.
        state = saved.parts[0]
        checkpoints = [memoryview(bytearray(p)) for p in saved.parts[1:]]
        lengths = saved.description["checkpoints"]
        return OffloadedCache(tokens, state, dict(zip(lengths, checkpoints, strict=True)))
