"""Bookkeeping for the model's cache: which tokens each slot holds, and how to go back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from hearthside.engine.backend import Backend, Shape, Snapshot
from hearthside.engine.local.kv_offload import KvOffload, OffloadedCache

# Reading ahead may prove needless, so beyond this it works on a spare copy of the cache.
_RISKED_TOKENS = 32
# Copying a token of cache takes less than this share of the time that reading it would.
_COPYING_SHARE = 0.02


@dataclass(eq=False)
class Slot:
    index: int
    owner: str = ""
    busy: bool = False
    tokens: list[int] = field(default_factory=list)
    # Partial snapshots, by the number of tokens held when each was taken, shortest first.
    checkpoints: dict[int, Snapshot] = field(default_factory=dict)
    # It has read something since it was last saved.
    unsaved: bool = False


class KvCache:
    """An owner's cache is in one slot, or else parked."""

    def __init__(self, backend: Backend, parking: KvOffload, most_checkpoints: int) -> None:
        self._backend, self._parking, self._most_checkpoints = backend, parking, most_checkpoints
        self._slots = [Slot(index) for index in range(backend.shape.slots)]

    def held(self, owner: str, prompt: Sequence[int]) -> int:
        """How much of the prompt the owner's cache, or its spare, has."""
        return max(shared_length(self._tokens(each), prompt) for each in (owner, _spare(owner)))

    def choose(self, owner: str, prompt: Sequence[int], is_ahead: bool) -> str:
        """The name to claim under, which has the most of the prompt."""
        spare, own = _spare(owner), self._tokens(owner)
        shared = shared_length(own, prompt)
        if shared_length(self._tokens(spare), prompt) > shared:
            if is_ahead:
                return spare
            self._hand_over(spare, owner)
            self._parking.drop(spare)
        elif is_ahead and shared < len(prompt) and len(own) - shared > _RISKED_TOKENS:
            self._hand_over(owner, spare)
            return spare
        return owner

    def claim(self, owner: str, prompt: Sequence[int], is_ahead: bool) -> Slot:
        """The first idle slot, holding as much of the prompt as can be reused."""
        slot = next(slot for slot in self._slots if not slot.busy)
        if slot.owner != owner:
            self._move_in(owner, slot, prompt)
        slot.owner, slot.busy = owner, True
        shared = shared_length(slot.tokens, prompt)
        if is_ahead and shared == len(prompt):
            return slot
        # Sampling needs the last token's logits, which the cache does not hold, so that token is
        # read again even when the whole prompt is there.
        shared = min(shared, len(prompt) - 1)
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
        del slot.tokens[length:]
        slot.checkpoints = {at: data for at, data in slot.checkpoints.items() if at <= length}
        if not length and not slot.busy:
            slot.owner = ""

    def checkpoint(self, slot: Slot) -> None:
        kept = slot.checkpoints
        while len(kept) >= self._most_checkpoints and len(slot.tokens) not in kept:
            # The first holds the instructions, which outlive every turn.
            del kept[list(kept)[1]]
        kept[len(slot.tokens)] = self._backend.snapshot(slot.index, whole=False)

    @contextmanager
    def bookmark(self, slot: Slot) -> Iterator[None]:
        """Meanwhile, any model can rewind to exactly what the slot holds now."""
        length = len(slot.tokens)
        is_needed = length and not self._backend.trims_freely and length not in slot.checkpoints
        if is_needed:
            slot.checkpoints[length] = self._backend.snapshot(slot.index, whole=False)
        try:
            yield
        finally:
            if is_needed:
                slot.checkpoints.pop(length, None)

    def vacate(self) -> None:
        """Park everything. No slot may be busy."""
        for slot in self._slots:
            self._park(slot)
            self.rewind(slot, 0)

    def reshape(self, shape: Shape, returning: Sequence[str] = ()) -> bool:
        """`returning` names the caches that are about to be claimed again."""

        def convert() -> None:
            for owner in returning:
                self._parking.convert(owner, lambda state: self._backend.converted(state, shape))

        self.vacate()
        succeeded = self._backend.reshape(shape, convert)
        self._slots = [Slot(index) for index in range(self._backend.shape.slots)]
        return succeeded

    def save(self) -> None:
        """Bring the disk up to date."""
        for slot in self._slots:
            if slot.unsaved and slot.tokens and self._parking.is_chat(slot.owner):
                self._parking.save(slot.owner, self._parked(slot))
                slot.unsaved = False
        self._parking.save_all()

    def forget(self, owner: str) -> None:
        for name in (owner, _spare(owner)):
            self._parking.forget(name)
            if (slot := self._slot_of(name)) and not slot.busy:
                self.rewind(slot, 0)

    def _tokens(self, owner: str) -> Sequence[int]:
        slot = self._slot_of(owner)
        return slot.tokens if slot else self._parking.tokens(owner)

    def _slot_of(self, owner: str) -> Slot | None:
        return next((slot for slot in self._slots if slot.owner == owner), None)

    def _hand_over(self, giver: str, taker: str) -> None:
        """A chat keeps a parked copy of what it gives; a spare does not."""
        self._parking.drop(taker)
        if replaced := self._slot_of(taker):
            self.rewind(replaced, 0)
        if slot := self._slot_of(giver):
            if taker == _spare(giver):
                self._park(slot)
            slot.owner, slot.unsaved = taker, True
        elif parked := self._parking.get(giver):
            self._parking.put(taker, replace(parked, unsaved=True))

    def _move_in(self, owner: str, slot: Slot, prompt: Sequence[int]) -> None:
        self._park(slot)
        if elsewhere := self._slot_of(owner):
            self._park(elsewhere)
            self.rewind(elsewhere, 0)
        parked = self._parking.get(owner)
        self._parking.drop(owner)
        if parked is None:
            # With nothing of its own, an owner starts from another's: the instructions may match.
            def gain(other: Slot) -> float:
                copying = 0 if other is slot else 1 + _COPYING_SHARE * len(other.tokens)
                return shared_length(other.tokens, prompt) - copying

            if (best := max(self._slots, key=gain)) is slot or gain(best) <= 0:
                return
            parked = self._parked(best)
        self.rewind(slot, 0)
        if self._backend.restore(slot.index, parked.state, len(parked.tokens), whole=True):
            slot.tokens, slot.checkpoints = list(parked.tokens), dict(parked.checkpoints)
            slot.unsaved = parked.unsaved
        else:
            self.rewind(slot, 0)

    def _park(self, slot: Slot) -> None:
        if slot.tokens:
            self._parking.put(slot.owner, self._parked(slot))

    def _parked(self, slot: Slot) -> OffloadedCache:
        state = self._backend.snapshot(slot.index, whole=True)
        return OffloadedCache(tuple(slot.tokens), state, dict(slot.checkpoints), slot.unsaved)


def shared_length(held: Sequence[int], wanted: Sequence[int]) -> int:
    pairs = enumerate(zip(held, wanted, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(held), len(wanted)))


def _spare(owner: str) -> str:
    return f"{owner} spare"
