"""Which requests are in the model's context, and what shape of context suits them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.engine.backend import Backend, Sampler, Shape
from hearthside.engine.costs import TILE, Costs
from hearthside.engine.generation import Generation, Request
from hearthside.engine.local.kv_cache import KvCache, Slot
from hearthside.engine.local.speculative import Drafter

MOST_SLOTS = 8
_USUAL_REPLY = 200
# A change of attention must promise this much, or noise would have it going back and forth.
_MARGIN = 1.04


@dataclass(frozen=True)
class Limits:
    # What one request may hold.
    context_size: int
    # Whether there is memory for a shape with several slots. Background work may get less.
    affords: Callable[[Shape, bool], bool] = lambda shape, is_background: True
    # A GPU's memory is claimed at the start, before another program takes it.
    grows: bool = True
    # For each slot of a model that cannot be trimmed.
    most_checkpoints: int = 32

    def cells_for(self, tokens: int, slots: int = 1) -> int:
        """In large steps, since each means a new context; llama.cpp works in 256s."""
        whole = self.context_size + -self.context_size % 256
        if slots == 1 and not self.grows:
            return whole
        return min(whole, tokens + -tokens % (1024 if slots == 1 else 512))


@dataclass(eq=False)
class Work:
    generation: Generation
    sampler: Sampler | None
    drafter: Drafter
    # The prompt, and the reply so far.
    tokens: list[int]
    # Whose cache it uses, once that has been chosen.
    cache_name: str = ""
    slot: Slot | None = None
    # Its last token is left for a context of another shape, so that the reply never stalls.
    holds_back: bool = False

    @property
    def request(self) -> Request:
        return self.generation.request

    @property
    def room(self) -> int:
        return len(self.request.prompt.tokens) + self.request.max_tokens

    @property
    def unread(self) -> int:
        assert self.slot
        return max(0, len(self.tokens) - len(self.slot.tokens))


class Scheduler:
    def __init__(self, backend: Backend, cache: KvCache, costs: Costs, limits: Limits) -> None:
        self._backend, self._cache, self._costs, self._limits = backend, cache, costs, limits
        self._most_slots = MOST_SLOTS if backend.is_flexible else 1
        self._may_switch = backend.is_flexible

    def arrange(self, queue: Sequence[Work]) -> list[Work]:
        """Give slots to those that go on now, and return them in the order of their slots."""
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
            self._lower_sights(shape)
        self._claim(running)
        return sorted(running, key=_index)

    def release(self, work: Work) -> None:
        if work.slot:
            work.slot.busy, work.slot = False, None

    def shrink(self) -> None:
        """With nothing running: give back the memory of all slots but one."""
        shape = self._backend.shape
        if shape.slots > 1:
            self._cache.reshape(replace(shape, cells=self._limits.cells_for(shape.cells), slots=1))

    def _admitted(self, queue: Sequence[Work]) -> list[Work]:
        """In order, each only when its whole reply is sure to fit."""
        wanted = [work for work in queue if not work.request.background] or queue
        running = [wanted[0]]
        for work in wanted[1:]:
            if any(work.request.owner == other.request.owner for other in running):
                continue
            slots, room = len(running) + 1, max(each.room for each in (work, *running))
            shape = Shape(self._limits.cells_for(room, slots), slots)
            has_room = work.slot or self._limits.affords(shape, work.request.background)
            if slots > self._most_slots or not has_room:
                break
            running.append(work)
        return running

    def _shape_for(self, running: Sequence[Work]) -> Shape:
        shape, limits = self._backend.shape, self._limits
        room, slots = max(work.room for work in running), len(running)
        is_too_small = room > shape.cells or slots > shape.slots
        if is_too_small:
            shape = Shape(limits.cells_for(room, slots), slots, shape.flash)
            # Where requests arrive one by one, this spares a new context for each.
            ample = replace(shape, slots=min(self._most_slots, 1 << (slots - 1).bit_length()))
            shape = ample if limits.affords(ample, running[0].request.background) else shape
        if self._may_switch and len(self._costs.attentions) > 1:
            flash = self._attention_for(running, is_too_small)
            shape = shape if flash == shape.flash else replace(shape, flash=flash)
        return shape

    def _attention_for(self, running: Sequence[Work], changes_anyway: bool) -> bool:
        """On a CPU flash attention often reads faster, and writes slower, than the plain kind."""
        costs, now = self._costs, self._backend.shape.flash
        depths = [len(work.tokens) for work in running]
        unread = [
            work.unread if work.slot else depth - self._cache.held(work.cache_name, work.tokens)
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
            work.holds_back = reading != writing
        return reading

    def _reshape(self, shape: Shape, running: Sequence[Work]) -> bool:
        started = time.perf_counter()
        for work in running:
            self.release(work)
        if not self._cache.reshape(shape, [work.cache_name for work in running]):
            return False
        self._claim(running)
        moved = sum(len(work.tokens) - work.unread for work in running)
        self._costs.record_reshaping(moved, time.perf_counter() - started)
        return True

    def _lower_sights(self, refused: Shape) -> None:
        kept = self._backend.shape
        if refused.flash != kept.flash:
            self._may_switch = False
        elif refused.slots > 1:
            self._most_slots = refused.slots // 2
        else:
            raise ModelError(
                tr("There is not enough free memory for a chat this long."),
                tr("Close other programs and try again, or choose a smaller context."),
            )

    def _claim(self, running: Sequence[Work]) -> None:
        while True:
            for work in running:
                if work.slot is None:
                    work.slot = self._cache.claim(work.cache_name, work.tokens, work.request.ahead)
                    work.generation.admit(len(work.slot.tokens))
            first, last = min(running, key=_index), max(running, key=_index)
            if _index(last) - _index(first) < len(running):
                return
            # llama.cpp makes a pass over the weights for each unbroken run of slots.
            self.release(last)


def _index(work: Work) -> int:
    assert work.slot
    return work.slot.index
