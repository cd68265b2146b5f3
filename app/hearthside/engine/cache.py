"""Bookkeeping for the model's cache: which tokens each slot holds, and how to go back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hearthside.engine.backend import Backend, Snapshot

# For each slot. A checkpoint of a 4B hybrid model is about 50 MB.
_CHECKPOINT_BYTES = 256 * 2**20
_CHECKPOINTS = 32
# For all the owners that are not in a slot.
_PARKED_BYTES = 512 * 2**20


@dataclass(eq=False)
class Slot:
    index: int
    owner: str = ""
    busy: bool = False
    tokens: list[int] = field(default_factory=list)
    # Partial snapshots, by the number of tokens held when each was taken, shortest first.
    checkpoints: dict[int, Snapshot] = field(default_factory=dict)


@dataclass(frozen=True)
class _Parked:
    tokens: list[int]
    state: Snapshot
    checkpoints: dict[int, Snapshot]

    @property
    def size(self) -> int:
        return len(self.state) + sum(map(len, self.checkpoints.values()))


class Cache:
    """Idle owners are copied out of the context: their cells would slow down every token."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._slots = [Slot(index) for index in range(backend.slots)]
        # The least recently used comes first.
        self._parked: dict[str, _Parked] = {}

    def claim(self, owner: str, prompt: Sequence[int]) -> Slot | None:
        """A slot that holds as much of the prompt as can be reused, or None if all are busy."""
        idle = [slot for slot in self._slots if not slot.busy]
        if not idle:
            return None
        slot = min(idle, key=lambda slot: (slot.owner != owner, not slot.tokens))
        parked = self._parked.pop(owner, None)
        for other in idle:
            if other.tokens and other.owner != owner:
                self._park(other)
            if other is not slot:
                self.rewind(other, 0)
        if parked and slot.owner != owner:
            self._unpark(parked, slot)
        slot.owner, slot.busy = owner, True
        # Sampling needs the last token's logits, which the cache does not hold, so that token is
        # read again even when the whole prompt is there.
        shared = min(_shared_length(slot.tokens, prompt), len(prompt) - 1)
        if shared < len(slot.tokens):
            self.rewind(slot, shared)
        return slot

    def rewind(self, slot: Slot, length: int) -> None:
        """Go back to `length` tokens, or to the nearest point before it that the model allows."""
        backend = self._backend
        if not backend.trim(slot.index, length):
            length = max((at for at in slot.checkpoints if at <= length), default=0)
            if not (
                length
                and backend.restore(slot.index, slot.checkpoints[length], length, whole=False)
            ):
                length = 0
                backend.trim(slot.index, 0)
        slot.tokens = slot.tokens[:length]
        slot.checkpoints = {at: data for at, data in slot.checkpoints.items() if at <= length}
        if not length and not slot.busy:
            slot.owner = ""

    def checkpoint(self, slot: Slot) -> None:
        kept = slot.checkpoints
        kept[len(slot.tokens)] = self._backend.snapshot(slot.index, whole=False)
        while len(kept) > 3 and (
            len(kept) > _CHECKPOINTS or sum(map(len, kept.values())) > _CHECKPOINT_BYTES
        ):
            # The first holds the instructions, which outlive every turn.
            del kept[list(kept)[1]]

    def forget(self, owner: str) -> None:
        self._parked.pop(owner, None)
        for slot in self._slots:
            if slot.owner == owner and not slot.busy:
                self.rewind(slot, 0)

    def _park(self, slot: Slot) -> None:
        state = self._backend.snapshot(slot.index, whole=True)
        self._parked[slot.owner] = _Parked(list(slot.tokens), state, dict(slot.checkpoints))
        while sum(parked.size for parked in self._parked.values()) > _PARKED_BYTES:
            del self._parked[next(iter(self._parked))]

    def _unpark(self, parked: _Parked, slot: Slot) -> None:
        self.rewind(slot, 0)
        if self._backend.restore(slot.index, parked.state, len(parked.tokens), whole=True):
            slot.tokens, slot.checkpoints = parked.tokens, parked.checkpoints
        else:
            self.rewind(slot, 0)


def _shared_length(held: Sequence[int], wanted: Sequence[int]) -> int:
    pairs = enumerate(zip(held, wanted, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(held), len(wanted)))
