"""The one decode loop. Each step is one batch: a token for each reply, then a slice of prompt."""

import time
from dataclasses import dataclass

from hearthside.engine.backend import Backend, Sampler, Span
from hearthside.engine.cache import Cache, Slot
from hearthside.engine.generation import Ending, Generation
from hearthside.engine.pace import ReadingPace

_SLICE_S = 0.2
# llama.cpp's fast attention on a CPU works in tiles of this many tokens. A smaller batch takes
# another path, which is less than half as fast 3,000 tokens deep.
_TILE = 64
_SMALLEST_SLICE = 8


@dataclass(eq=False)
class _Live:
    generation: Generation
    slot: Slot
    sampler: Sampler

    @property
    def unread(self) -> int:
        return len(self.generation.request.prompt.tokens) - len(self.slot.tokens)


class DecodeLoop:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._cache = Cache(backend)
        self._pace = ReadingPace()
        self._waiting: list[Generation] = []
        self._live: list[_Live] = []
        self._just_ended: list[Generation] = []

    def add(self, generation: Generation) -> None:
        if not generation.request.prompt.tokens or _room(generation) > self._backend.context_size:
            raise ValueError("a request must have a prompt, and fit in the context with its reply")
        self._waiting.append(generation)
        self._admit()

    def step(self) -> list[Generation]:
        """Advance every live request, and return the ones that ended."""
        self._drop_cancelled()
        self._admit()
        # A cancelled job hears of it now, not after someone else's slice.
        if self._live and not self._just_ended:
            self._run_batch()
        ended, self._just_ended = self._just_ended, []
        return ended

    def forget(self, owner: str) -> None:
        self._drop_cancelled()
        self._cache.forget(owner)

    def close(self) -> None:
        for live in list(self._live):
            self._end(live, "cancelled")

    def _drop_cancelled(self) -> None:
        for live in [live for live in self._live if live.generation.request.cancel.is_set()]:
            self._end(live, "cancelled")
        for generation in [each for each in self._waiting if each.request.cancel.is_set()]:
            self._waiting.remove(generation)
            generation.end("cancelled")
            self._just_ended.append(generation)

    def _admit(self) -> None:
        """Start requests in order, each only when its whole reply is sure to fit."""
        while self._waiting:
            generation = self._waiting[0]
            request = generation.request
            promised = sum(_room(live.generation) for live in self._live)
            if promised + _room(generation) > self._backend.context_size:
                return
            slot = self._cache.claim(request.owner, request.prompt.tokens)
            if slot is None:
                return
            del self._waiting[0]
            live = _Live(generation, slot, self._backend.sampler(request.sampling))
            self._live.append(live)
            generation.phase, generation.reused = "reading", len(slot.tokens)
            self._note_progress(live)

    def _run_batch(self) -> None:
        for live in self._live:
            live.generation.shared_the_model |= len(self._live) > 1
        urgent = [live for live in self._live if not live.generation.request.background]
        running = urgent or self._live
        batch = [
            (live, Span(live.slot.index, len(live.slot.tokens), live.generation.output[-1:], True))
            for live in running
            if live.generation.phase == "writing"
        ]
        readers = [live for live in running if live.generation.phase == "reading"]
        # The shortest first, so that a quick question does not wait for a long paste.
        reader = min(readers, key=lambda live: live.unread, default=None)
        # An abort spoils the whole batch, so only a slice that has it to itself may be cut short.
        alone = not batch
        if reader:
            batch.append((reader, self._slice(reader, len(batch))))
        spans = [span for _, span in batch]
        abort = reader.generation.request.cancel if reader and alone else None
        started = time.perf_counter()
        completed = self._backend.decode(spans, abort)
        seconds = time.perf_counter() - started
        if reader and not completed:
            self._cache.rewind(reader.slot, len(reader.slot.tokens))
            self._end(reader, "cancelled")
            return
        if reader and alone:
            self._pace.record(spans[-1].position, len(spans[-1].tokens), seconds)
        row = -1
        for live, span in batch:
            row += len(span.tokens)
            live.slot.tokens += span.tokens
            if live is reader:
                self._after_slice(live, seconds)
            if span.wants_logits:
                token = live.sampler.sample(row)
                if ending := live.generation.accept(token, self._backend.vocabulary.info(token)):
                    self._end(live, ending)

    def _slice(self, live: _Live, rows_taken: int) -> Span:
        prompt, start = live.generation.request.prompt, len(live.slot.tokens)
        limit = min(
            (at for at in self._checkpoints(live) if at > start), default=len(prompt.tokens)
        )
        size = self._pace.tokens_within(start, _SLICE_S)
        if self._backend.stops_mid_batch and not rows_taken:
            # Stop cuts this batch short, so it can be whole tiles however long they take.
            size = max(_TILE, size - size % _TILE)
            if limit - start - size < _TILE:
                size = limit - start
        size = min(max(size, _SMALLEST_SLICE), self._backend.batch_size - rows_taken)
        end = min(limit, start + size)
        return Span(live.slot.index, start, prompt.tokens[start:end], end == len(prompt.tokens))

    def _checkpoints(self, live: _Live) -> tuple[int, ...]:
        return () if self._backend.trims_freely else live.generation.request.prompt.checkpoints

    def _after_slice(self, live: _Live, seconds: float) -> None:
        live.generation.reading_s += seconds
        self._note_progress(live)
        if len(live.slot.tokens) in self._checkpoints(live):
            self._cache.checkpoint(live.slot)

    def _note_progress(self, live: _Live) -> None:
        read = live.generation.read = len(live.slot.tokens)
        live.generation.reading_s_left = self._pace.seconds(read, read + live.unread)

    def _end(self, live: _Live, ending: Ending) -> None:
        self._live.remove(live)
        live.slot.busy = False
        live.sampler.close()
        live.generation.end(ending)
        self._just_ended.append(live.generation)


def _room(generation: Generation) -> int:
    return len(generation.request.prompt.tokens) + generation.request.max_tokens
