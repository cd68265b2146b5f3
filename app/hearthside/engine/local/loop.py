"""The one decode loop. Each step is one batch: the replies' next tokens, then a slice of prompt."""

import time
from collections.abc import Sequence
from contextlib import nullcontext

from hearthside.engine.backend import Backend, Span
from hearthside.engine.costs import TILE, Costs
from hearthside.engine.devices import usable_cores
from hearthside.engine.generation import Ending, Generation
from hearthside.engine.local.kv_cache import KvCache
from hearthside.engine.local.scheduler import Scheduler, Work
from hearthside.engine.local.speculative import Drafter, Record
from hearthside.engine.local.thread_governor import Governor
from hearthside.engine.system_load import Load

_SLICE_S = 0.2
_SMALLEST_SLICE = 8
# Metal and Vulkan multiply this many rows in the time of one.
_GPU_TILE = 32


class DecodeLoop:
    def __init__(
        self, backend: Backend, cache: KvCache, scheduler: Scheduler, costs: Costs, load: Load
    ) -> None:
        self._backend, self._cache, self._scheduler = backend, cache, scheduler
        self._load, self._governor = load, Governor(usable_cores())
        self._costs, self._guesses = costs, Record()
        self._queue: list[Work] = []
        self._just_ended: list[Generation] = []

    def add(self, generation: Generation) -> None:
        request = generation.request
        tokens = request.prompt.tokens
        sampler = None if request.ahead else self._backend.sampler(request.sampling)
        guesses = self._guesses if request.sampling.seed is None else Record()
        self._queue.append(Work(generation, sampler, Drafter(tokens, guesses), list(tokens)))

    def step(self) -> list[Generation]:
        """Advance the requests whose turn it is, and return the ones that ended."""
        self.drop_cancelled()
        # A cancelled job hears of it now, not after someone else's slice.
        if self._queue and not self._just_ended:
            unbegun = [work for work in self._queue if not work.generation.has_begun]
            running = self._scheduler.arrange(self._queue)
            begun = [work for work in unbegun if work.slot]
            for work in begun:
                self._note_progress(work)
            # A long wait is announced before its first slice, which can itself take seconds.
            is_announcing = any(work.unread > TILE for work in begun)
            for work in running:
                if not work.unread:
                    self._end(work, "stop")
            if not (self._just_ended or is_announcing):
                self._run_batch(running)
        ended, self._just_ended = self._just_ended, []
        return ended

    def close(self) -> None:
        for work in list(self._queue):
            self._end(work, "cancelled")

    def drop_cancelled(self) -> None:
        for work in [work for work in self._queue if work.request.cancel.is_set()]:
            self._end(work, "cancelled")

    def _run_batch(self, running: Sequence[Work]) -> None:
        readers = [work for work in running if work.unread > 1 or work.request.ahead]
        # The shortest first, so that a quick question does not wait for a long paste.
        reader = min(readers, key=lambda work: work.unread, default=None)
        writers = [work for work in running if work not in readers]
        if reader and reader.request.background:
            # Nobody is watching these replies, and they are written fastest side by side.
            writers = []
        may_draft = len(running) == 1
        batch = [(work, self._next_tokens(work, may_draft)) for work in writers]
        # An abort spoils the whole batch, so only a slice that has it to itself may be cut short.
        may_abort = bool(reader and not writers and self._backend.stops_mid_batch)
        if reader:
            batch.append((reader, self._slice(reader, len(batch), may_abort)))
        batch.sort(key=lambda pair: pair[1].slot)
        spans = [span for _, span in batch]
        rows = sum(len(span.tokens) for span in spans)
        self._choose_threads([work for work, _ in batch], rows, is_reading=bool(reader))
        started = time.perf_counter()
        if reader and may_abort:
            if not self._read_unless_stopped(reader, spans[0]):
                self._end(reader, "cancelled")
                return
        else:
            self._backend.decode(spans, None)
        seconds = time.perf_counter() - started
        flash, depth, row = self._backend.shape.flash, max(span.position for span in spans), 0
        self._governor.record(self._costs.unadjusted(flash, rows, depth, rows >= TILE), seconds)
        self._costs.follow_load(self._load.after_work())
        if reader and not writers:
            self._costs.record(flash, rows, depth, seconds, is_reading=True)
        for work, span in batch:
            row += len(span.tokens)
            self._absorb(work, span, row - span.logits, seconds)
        if not reader:
            # With the sampling, of which a draft needs more.
            self._costs.record(flash, rows, depth, time.perf_counter() - started, is_reading=False)

    def _choose_threads(self, works: Sequence[Work], rows: int, is_reading: bool) -> None:
        is_background = all(work.request.background or work.request.ahead for work in works)
        usual, load = self._costs.profile.threads_for(rows), self._load.before_work()
        self._backend.set_threads(self._governor.threads(usual, load, is_reading, is_background))

    def _read_unless_stopped(self, reader: Work, span: Span) -> bool:
        slot = reader.slot
        assert slot
        if len(span.tokens) < _SMALLEST_SLICE:
            # It is over too soon to be worth stopping, or a copy of the state.
            return self._backend.decode([span], None)
        # Going back to an earlier checkpoint would undo reading ahead just when it is wanted.
        with self._cache.bookmark(slot) if reader.request.ahead else nullcontext():
            completed = self._backend.decode([span], reader.request.cancel)
            if not completed:
                self._cache.rewind(slot, len(slot.tokens))
        return completed

    def _next_tokens(self, work: Work, may_draft: bool) -> Span:
        assert work.slot
        depth, flash = len(work.slot.tokens), self._backend.shape.flash
        most = min(self._backend.longest_draft, work.room - len(work.tokens) - 1)
        # Batches of other sizes round otherwise, so a reply that is meant to be repeatable must
        # not have its drafts sized by the clock.
        cost = self._costs.steady_step if work.request.sampling.is_repeatable else self._costs.step
        draft = work.drafter.draft(
            most if may_draft and work.generation.output else 0,
            lambda rows: cost(flash, rows, depth),
        )
        return Span(work.slot.index, depth, [work.tokens[-1], *draft], 1 + len(draft))

    def _slice(self, work: Work, rows_taken: int, may_abort: bool) -> Span:
        assert work.slot
        start, flash = len(work.slot.tokens), self._backend.shape.flash
        last = len(work.tokens) - (work.holds_back and work.unread > 1)
        limit = min((at for at in self._checkpoints(work) if start < at < last), default=last)
        size, unit = 0, _SMALLEST_SLICE if self._backend.stops_mid_batch else _GPU_TILE
        if self._costs.knows_reading:
            size = int(_SLICE_S / self._costs.reading(flash, start, 1))
        if may_abort and not flash:
            # More rows of attention scores than this no longer fit in the processor's cache.
            size = TILE
        elif may_abort:
            # Stop cuts this batch short, so it can be whole tiles however long they take.
            least = TILE if work.request.background else self._costs.profile.slice_size
            size = max(least, size - size % TILE)
            if limit - start - size < TILE:
                size = limit - start
        elif not self._costs.knows_reading:
            size = TILE // 2
        elif limit - start < max(size, unit) * 3 // 2:
            size = limit - start
        else:
            size -= size % unit
        size = min(max(size, unit), self._backend.batch_size - rows_taken)
        end = min(limit, start + size)
        samples = end == len(work.tokens) and not work.request.ahead
        return Span(work.slot.index, start, work.tokens[start:end], int(samples))

    def _absorb(self, work: Work, span: Span, first_row: int, seconds: float) -> None:
        slot, generation = work.slot, work.generation
        assert slot
        slot.tokens += span.tokens
        slot.unsaved = True
        if not generation.output:
            generation.reading_s += seconds
            self._note_progress(work)
            if len(slot.tokens) in self._checkpoints(work):
                self._cache.checkpoint(slot)
        if not (span.logits and work.sampler):
            return
        draft, written = span.tokens[len(span.tokens) - span.logits + 1 :], list[int]()
        for row, guessed in enumerate((*draft, None), first_row):
            forced = generation.forced_token()
            written.append(token := work.sampler.sample(row) if forced is None else forced)
            ending = generation.accept(token, self._backend.vocabulary.info(token))
            if work.request.keeps_odds and len(generation.odds) < len(generation.output):
                generation.odds.append(work.sampler.odds(row, token))
            if ending or token != guessed:
                break
        work.tokens += written
        work.drafter.extend(written)
        generation.drafted += len(draft)
        generation.guessed_right += len(written) - 1
        if len(slot.tokens) >= len(work.tokens):
            self._cache.rewind(slot, len(work.tokens) - 1)
        if ending:
            self._end(work, ending)

    def _checkpoints(self, work: Work) -> tuple[int, ...]:
        if self._backend.trims_freely:
            return ()
        # The next prompt in a background lane shares nothing with this one but its instructions.
        return work.request.prompt.checkpoints[: 1 if work.request.background else None]

    def _note_progress(self, work: Work) -> None:
        generation = work.generation
        if not generation.output:
            generation.read = len(work.tokens) - work.unread
        if self._costs.knows_reading:
            flash = self._backend.shape.flash
            generation.reading_s_left = self._costs.reading(flash, generation.read, work.unread)

    def _end(self, work: Work, ending: Ending) -> None:
        self._queue.remove(work)
        self._scheduler.release(work)
        if work.sampler:
            work.sampler.close()
        work.generation.end(ending)
        self._just_ended.append(work.generation)
