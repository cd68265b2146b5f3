"""Decides which requests are in the model's context, and what shape of context suits them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from hearthside.common.clock import awake_time
from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.engine.backend import Backend, Sampler, Shape
from hearthside.engine.costs import TILE, Costs
from hearthside.engine.generation import Generation, Request
from hearthside.engine.local.kv_cache import KvCache, Slot
from hearthside.engine.local.speculative import Drafter

MOST_SLOTS = 8
_USUAL_REPLY = 200
# Switching the kind of attention must promise this speed-up, or noise would flip it back and forth.
_MARGIN = 1.04


class NoRoomError(ModelError):
    """There is no memory for one request. The context is as it was, and can serve the others."""

    def __init__(self, generation: Generation) -> None:
        super().__init__(
            tr("There is not enough free memory for a chat this long."),
            tr("Close other programs and try again, or choose a smaller context."),
        )
        self.generation = generation


@dataclass(frozen=True)
class Limits:
    """The limits that memory puts on the context."""

    # The most tokens that one request may hold.
    context_size: int
    # Whether there is memory for a shape with several slots. Background work may get less.
    affords: Callable[[Shape, bool], bool] = lambda shape, is_background: True
    # Whether the context grows on demand. On a GPU it does not: the memory is claimed at the start,
    # before another program takes it.
    grows: bool = True
    # The most checkpoints for each slot of a model that cannot be trimmed.
    most_checkpoints: int = 32

    def cells_for(self, tokens: int, slots: int = 1) -> int:
        """Round a number of tokens up to the size of a slot.

        The steps are large, since each change means a new context. llama.cpp works in multiples of
        256.
        """
        whole = self.context_size + -self.context_size % 256
        if slots == 1 and not self.grows:
            return whole
        return min(whole, tokens + -tokens % (1024 if slots == 1 else 512))


@dataclass(eq=False)
class QueuedRequest:
    """A request in the decode loop's queue, with the state that the loop keeps for it."""

    generation: Generation
    sampler: Sampler | None
    drafter: Drafter
    # The prompt, and the reply so far.
    tokens: list[int]
    # Whose cache it uses, once that has been chosen.
    cache_name: str = ""
    slot: Slot | None = None
    # Prefill stops short of the last token, which is left for the context that will decode. So the
    # change of shape comes before the reply begins, and the reply never stalls.
    defers_last_token: bool = False

    @property
    def request(self) -> Request:
        return self.generation.request

    @property
    def room(self) -> int:
        """The tokens that the prompt and the longest reply need together."""
        return len(self.request.prompt.tokens) + self.request.max_tokens

    @property
    def unread(self) -> int:
        """How many of its tokens are not yet in the KV cache."""
        assert self.slot
        return max(0, len(self.tokens) - len(self.slot.tokens))


class Scheduler:
    """Admits requests to slots, and reshapes the context to fit them."""

    def __init__(self, backend: Backend, cache: KvCache, costs: Costs, limits: Limits) -> None:
        self._backend = backend
        self._cache = cache
        self._costs = costs
        self._limits = limits
        self._most_slots = MOST_SLOTS if backend.can_convert_snapshots else 1
        self._may_switch = backend.can_convert_snapshots

    def arrange(self, queue: Sequence[QueuedRequest]) -> list[QueuedRequest]:
        """Give slots to the requests that run now, and return those in the order of their slots."""
        while True:
            running = self._admitted(queue)
            for work in queue:
                if work not in running:
                    self.release(work)
                    work.generation.wait()
            for work in running:
                if not work.cache_name:
                    request = work.request
                    work.cache_name = self._cache.choose(request.owner, work.tokens, request.ahead)
            shape = self._shape_for(running)
            if shape == self._backend.shape or self._reshape(shape, running):
                break
            self._fall_back_from(shape, running[0])
        self._claim(running)
        return sorted(running, key=_index)

    def release(self, work: QueuedRequest) -> None:
        if work.slot:
            work.slot.busy = False
            work.slot = None

    def shrink(self) -> None:
        """Give back the memory of all slots but one. Nothing may be running."""
        shape = self._backend.shape
        if shape.slots > 1:
            self._cache.reshape(replace(shape, cells=self._limits.cells_for(shape.cells), slots=1))

    def _admitted(self, queue: Sequence[QueuedRequest]) -> list[QueuedRequest]:
        """Choose the requests to run, in order, each only when its whole reply is sure to fit."""
        wanted = [work for work in queue if not work.request.background] or queue
        running = [wanted[0]]
        for work in wanted[1:]:
            if any(work.request.owner == other.request.owner for other in running):
                continue
            slots = len(running) + 1
            room = max(each.room for each in (work, *running))
            shape = Shape(self._limits.cells_for(room, slots), slots)
            has_room = work.slot or self._limits.affords(shape, work.request.background)
            if slots > self._most_slots or not has_room:
                break
            running.append(work)
        return running

    def _shape_for(self, running: Sequence[QueuedRequest]) -> Shape:
        shape = self._backend.shape
        limits = self._limits
        room = max(work.room for work in running)
        slots = len(running)
        is_too_small = room > shape.cells or slots > shape.slots
        if is_too_small:
            shape = Shape(limits.cells_for(room, slots), slots, shape.flash)
            # Round the slots up to a power of two. Where requests arrive one by one, this saves
            # making a new context for each.
            ample = replace(shape, slots=min(self._most_slots, 1 << (slots - 1).bit_length()))
            shape = ample if limits.affords(ample, running[0].request.background) else shape
        if self._may_switch and len(self._costs.attentions) > 1:
            flash = self._attention_for(running, is_too_small)
            shape = shape if flash == shape.flash else replace(shape, flash=flash)
        return shape

    def _attention_for(self, running: Sequence[QueuedRequest], changes_anyway: bool) -> bool:
        """Say whether the next batch should use flash attention, by the predicted total time.

        On a CPU flash attention is often faster at prefill, and slower at decode, than the plain
        kind.
        """
        costs = self._costs
        now = self._backend.shape.flash
        depths = [len(work.tokens) for work in running]
        unread = [
            work.unread
            if work.slot
            else depth - self._cache.cached_length(work.cache_name, work.tokens)
            for work, depth in zip(running, depths, strict=True)
        ]
        to_write = min(_USUAL_REPLY, max(work.room - len(work.tokens) for work in running))
        may_differ = len(running) == 1 and unread[0] >= TILE

        def seconds(plan: tuple[bool, ...]) -> float:
            reading, writing = plan
            total = to_write * costs.step(writing, len(running), max(depths))
            for depth, count in zip(depths, unread, strict=True):
                if count >= TILE:
                    total += costs.reading(reading, depth - count, count)
            if reading != writing:
                total += costs.reshaping(sum(depths))
            if reading != now and not changes_anyway:
                total = total * _MARGIN + costs.reshaping(sum(depths) - sum(unread))
            return total

        plans = product((now, not now), repeat=2)
        reading, writing = min((p for p in plans if may_differ or p[0] == p[1]), key=seconds)
        for work in running:
            work.defers_last_token = reading != writing
        return reading

    def _reshape(self, shape: Shape, running: Sequence[QueuedRequest]) -> bool:
        started = awake_time()
        for work in running:
            self.release(work)
        if not self._cache.reshape(shape, [work.cache_name for work in running]):
            return False
        self._claim(running)
        moved = sum(len(work.tokens) - work.unread for work in running)
        self._costs.record_reshaping(moved, awake_time() - started)
        return True

    def _fall_back_from(self, refused: Shape, first: QueuedRequest) -> None:
        """Stop asking for a shape that did not fit in memory, or raise if nothing less will do."""
        kept = self._backend.shape
        if refused.flash != kept.flash:
            self._may_switch = False
        elif refused.slots > 1:
            self._most_slots = refused.slots // 2
        else:
            raise NoRoomError(first.generation)

    def _claim(self, running: Sequence[QueuedRequest]) -> None:
        """Give every running request a slot, with no gaps between the slots."""
        while True:
            for work in running:
                if work.slot is None:
                    work.slot = self._cache.claim(work.cache_name, work.tokens, work.request.ahead)
                    work.generation.admit(len(work.slot.tokens))
            first = min(running, key=_index)
            last = max(running, key=_index)
            if _index(last) - _index(first) < len(running):
                return
            # llama.cpp makes a pass over the weights for each unbroken run of slots.
            self.release(last)


def _index(work: QueuedRequest) -> int:
    assert work.slot
    return work.slot.index
