"""Bookkeeping for the KV cache: which tokens each slot holds, and how to rewind it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from hearthside.engine.backend import Backend, Shape, Snapshot
from hearthside.engine.local.kv_offload import KvOffload, OffloadedCache

# A prefill ahead of time may prove needless. If it would discard more cached tokens than this, it
# works on a spare copy of the cache.
_RISKED_TOKENS = 32
# Copying a token's cache takes less than this share of the time that its prefill would.
_COPYING_SHARE = 0.02


@dataclass(eq=False)
class Slot:
    """One sequence's place in the context, with the tokens that are cached there."""

    index: int
    owner: str = ""
    busy: bool = False
    tokens: list[int] = field(default_factory=list)
    # Partial snapshots, by the number of tokens held when each was taken, shortest first.
    checkpoints: dict[int, Snapshot] = field(default_factory=dict)
    # Tokens have been added since it was last saved.
    unsaved: bool = False


class KvCache:
    """Gives slots to owners, reusing as much of each prompt as is already cached.

    An owner's cache is either in one slot or offloaded.
    """

    def __init__(self, backend: Backend, offload: KvOffload, most_checkpoints: int) -> None:
        self._backend = backend
        self._offload = offload
        self._most_checkpoints = most_checkpoints
        self._slots = [Slot(index) for index in range(backend.shape.slots)]

    def cached_length(self, owner: str, prompt: Sequence[int]) -> int:
        """Count the prompt's leading tokens that are in the owner's cache, or in its spare copy."""
        return max(
            common_prefix_length(self._tokens(each), prompt) for each in (owner, _spare_name(owner))
        )

    def choose(self, owner: str, prompt: Sequence[int], is_ahead: bool) -> str:
        """Choose between the owner's cache and its spare copy, and return the name to claim.

        The cache under that name has the most of the prompt.
        """
        spare = _spare_name(owner)
        own = self._tokens(owner)
        shared = common_prefix_length(own, prompt)
        if common_prefix_length(self._tokens(spare), prompt) > shared:
            if is_ahead:
                return spare
            self._hand_over(spare, owner)
            self._offload.drop(spare)
        elif is_ahead and shared < len(prompt) and len(own) - shared > _RISKED_TOKENS:
            self._hand_over(owner, spare)
            return spare
        return owner

    def claim(self, owner: str, prompt: Sequence[int], is_ahead: bool) -> Slot:
        """Take the first idle slot, and fill it with as much of the prompt as can be reused."""
        slot = next(slot for slot in self._slots if not slot.busy)
        if slot.owner != owner:
            self._move_in(owner, slot, prompt)
        slot.owner = owner
        slot.busy = True
        shared = common_prefix_length(slot.tokens, prompt)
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
        """Take a partial snapshot to rewind to, dropping an old one if there are too many."""
        kept = slot.checkpoints
        while len(kept) >= self._most_checkpoints and len(slot.tokens) not in kept:
            # The first checkpoint is kept: it holds the instructions, which outlive every turn.
            del kept[list(kept)[1]]
        kept[len(slot.tokens)] = self._backend.snapshot(slot.index, whole=False)

    @contextmanager
    def temporary_checkpoint(self, slot: Slot) -> Iterator[None]:
        """Let any model rewind to exactly what the slot holds now, until the block ends."""
        length = len(slot.tokens)
        is_needed = length and not self._backend.can_trim and length not in slot.checkpoints
        if is_needed:
            slot.checkpoints[length] = self._backend.snapshot(slot.index, whole=False)
        try:
            yield
        finally:
            if is_needed:
                slot.checkpoints.pop(length, None)

    def offload_all(self) -> None:
        """Offload every slot's cache, and empty the slots. No slot may be busy."""
        for slot in self._slots:
            self._offload_slot(slot)
            self.rewind(slot, 0)

    def reshape(self, shape: Shape, returning: Sequence[str] = ()) -> bool:
        """Offload everything, then change the context's shape, and say whether that worked.

        `returning` names the caches that are about to be claimed again, which are converted
        meanwhile.
        """

        def convert() -> None:
            for owner in returning:
                self._offload.convert(owner, lambda state: self._backend.converted(state, shape))

        self.offload_all()
        succeeded = self._backend.reshape(shape, convert)
        self._slots = [Slot(index) for index in range(self._backend.shape.slots)]
        return succeeded

    def save(self) -> None:
        """Write every chat's unsaved cache to disk."""
        for slot in self._slots:
            if slot.unsaved and slot.tokens and self._offload.is_chat(slot.owner):
                self._offload.save(slot.owner, self._copy_of(slot))
                slot.unsaved = False
        self._offload.save_all()

    def forget(self, owner: str) -> None:
        for name in (owner, _spare_name(owner)):
            self._offload.forget(name)
            if (slot := self._slot_of(name)) and not slot.busy:
                self.rewind(slot, 0)

    def _tokens(self, owner: str) -> Sequence[int]:
        slot = self._slot_of(owner)
        return slot.tokens if slot else self._offload.tokens(owner)

    def _slot_of(self, owner: str) -> Slot | None:
        return next((slot for slot in self._slots if slot.owner == owner), None)

    def _hand_over(self, giver: str, taker: str) -> None:
        """Pass a cache from a chat to its spare, or back.

        A chat keeps an offloaded copy of what it gives; a spare does not.
        """
        self._offload.drop(taker)
        if replaced := self._slot_of(taker):
            self.rewind(replaced, 0)
        if slot := self._slot_of(giver):
            if taker == _spare_name(giver):
                self._offload_slot(slot)
            slot.owner = taker
            slot.unsaved = True
        elif offloaded := self._offload.get(giver):
            self._offload.put(taker, replace(offloaded, unsaved=True))

    def _move_in(self, owner: str, slot: Slot, prompt: Sequence[int]) -> None:
        """Offload what the slot holds, and load the owner's cache into it."""
        self._offload_slot(slot)
        if elsewhere := self._slot_of(owner):
            self._offload_slot(elsewhere)
            self.rewind(elsewhere, 0)
        offloaded = self._offload.get(owner)
        self._offload.drop(owner)
        if offloaded is None:
            # An owner with no cache starts from another's, since the instructions may match.
            def gain(other: Slot) -> float:
                copying = 0 if other is slot else 1 + _COPYING_SHARE * len(other.tokens)
                return common_prefix_length(other.tokens, prompt) - copying

            if (best := max(self._slots, key=gain)) is slot or gain(best) <= 0:
                return
            offloaded = self._copy_of(best)
        self.rewind(slot, 0)
        if self._backend.restore(slot.index, offloaded.state, len(offloaded.tokens), whole=True):
            slot.tokens = list(offloaded.tokens)
            slot.checkpoints = dict(offloaded.checkpoints)
            slot.unsaved = offloaded.unsaved
        else:
            self.rewind(slot, 0)

    def _offload_slot(self, slot: Slot) -> None:
        if slot.tokens:
            self._offload.put(slot.owner, self._copy_of(slot))

    def _copy_of(self, slot: Slot) -> OffloadedCache:
        state = self._backend.snapshot(slot.index, whole=True)
        return OffloadedCache(tuple(slot.tokens), state, dict(slot.checkpoints), slot.unsaved)


def common_prefix_length(held: Sequence[int], wanted: Sequence[int]) -> int:
    pairs = enumerate(zip(held, wanted, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(held), len(wanted)))


def _spare_name(owner: str) -> str:
    return f"{owner} spare"
