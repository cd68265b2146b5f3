"""The one decode loop. Each step is one batch: the replies' next tokens, then a prefill chunk."""

from collections.abc import Sequence
from contextlib import nullcontext

from hearthside.common.clock import awake_time, time_asleep
from hearthside.engine.backend import Backend, Span
from hearthside.engine.costs import TILE, Costs
from hearthside.engine.devices import usable_cores
from hearthside.engine.generation import Ending, Generation
from hearthside.engine.local.kv_cache import KvCache
from hearthside.engine.local.scheduler import NoRoomError, QueuedRequest, Scheduler
from hearthside.engine.local.speculative import AcceptanceRates, Drafter
from hearthside.engine.local.thread_governor import ThreadGovernor
from hearthside.engine.system_load import Load

# The time that a prefill chunk aims to take, since replies wait for it.
_CHUNK_S = 0.2
_SMALLEST_CHUNK = 8
# Metal and Vulkan multiply this many rows in the time of one.
_GPU_TILE = 32


class DecodeLoop:
    """Advances all requests together, by continuous batching with chunked prefill."""

    def __init__(
        self, backend: Backend, cache: KvCache, scheduler: Scheduler, costs: Costs, load: Load
    ) -> None:
        self._backend = backend
        self._cache = cache
        self._scheduler = scheduler
        self._load = load
        self._governor = ThreadGovernor(usable_cores())
        self._costs = costs
        self._acceptance = AcceptanceRates()
        self._queue: list[QueuedRequest] = []
        self._just_ended: list[Generation] = []

    def add(self, generation: Generation) -> None:
        request = generation.request
        tokens = request.prompt.tokens
        sampler = None if request.ahead else self._backend.sampler(request.sampling)
        acceptance = self._acceptance if request.sampling.seed is None else AcceptanceRates()
        self._queue.append(
            QueuedRequest(generation, sampler, Drafter(tokens, acceptance), list(tokens))
        )

    def step(self) -> list[Generation]:
        """Advance the requests whose turn it is, and return the ones that ended."""
        self.drop_cancelled()
        # If a request was just cancelled, return at once, and not after another's prefill chunk.
        if self._queue and not self._just_ended:
            unbegun = [work for work in self._queue if not work.generation.has_begun]
            running = self._arrange()
            begun = [work for work in unbegun if work.slot]
            for work in begun:
                self._note_progress(work)
            # Return before a long prefill starts, so that the wait can be announced: its first
            # chunk can itself take seconds.
            is_announcing = any(work.unread > TILE for work in begun)
            for work in running:
                if not work.unread:
                    self._end(work, "stop")
            if not (self._just_ended or is_announcing):
                self._run_batch(running)
        ended = self._just_ended
        self._just_ended = []
        return ended

    def close(self) -> None:
        for work in list(self._queue):
            self._end(work, "cancelled")

    def drop_cancelled(self) -> None:
        for work in [work for work in self._queue if work.request.cancel.is_set()]:
            self._end(work, "cancelled")

    def _arrange(self) -> list[QueuedRequest]:
        """Return the requests that run now, or none if one had to be ended for lack of memory."""
        try:
            return self._scheduler.arrange(self._queue)
        except NoRoomError as error:
            error.generation.error = error
            work = next(each for each in self._queue if each.generation is error.generation)
            self._end(work, "cancelled")
            return []

    def _run_batch(self, running: Sequence[QueuedRequest]) -> None:
        to_prefill = [work for work in running if work.unread > 1 or work.request.ahead]
        # The shortest first, so that a quick question does not wait for a long paste.
        prefilling = min(to_prefill, key=lambda work: work.unread, default=None)
        decoding = [work for work in running if work not in to_prefill]
        if prefilling and prefilling.request.background:
            # Finish the prefills first. Nobody is watching these replies, and they decode fastest
            # side by side.
            decoding = []
        may_draft = len(running) == 1
        batch = [(work, self._decode_span(work, may_draft)) for work in decoding]
        # An abort spoils the whole batch, so only a chunk that is alone in it may be aborted.
        may_abort = bool(prefilling and not decoding and self._backend.can_abort_batch)
        if prefilling:
            batch.append((prefilling, self._prefill_chunk(prefilling, len(batch), may_abort)))
        batch.sort(key=lambda pair: pair[1].slot)
        spans = [span for _, span in batch]
        rows = sum(len(span.tokens) for span in spans)
        self._choose_threads([work for work, _ in batch], rows, is_reading=bool(prefilling))
        started, asleep_s = awake_time(), time_asleep()
        if prefilling and may_abort:
            if not self._prefill_unless_cancelled(prefilling, spans[0]):
                self._end(prefilling, "cancelled")
                return
        else:
            self._backend.decode(spans, None)
        seconds = awake_time() - started
        flash = self._backend.shape.flash
        depth = max(span.position for span in spans)
        # The clock places a sleep only roughly, and a computer is slow as it wakes.
        is_timed = time_asleep() == asleep_s
        if is_timed:
            self._governor.record(self._costs.baseline(flash, rows, depth, rows >= TILE), seconds)
            self._costs.observe_load(self._load.after_work())
            if prefilling and not decoding:
                self._costs.record(flash, rows, depth, seconds, is_reading=True)
        row = 0
        for work, span in batch:
            row += len(span.tokens)
            self._apply_result(work, span, row - span.logits, seconds)
        if is_timed and not prefilling:
            # This time includes the sampling, of which a draft needs more.
            self._costs.record(flash, rows, depth, awake_time() - started, is_reading=False)

    def _choose_threads(self, works: Sequence[QueuedRequest], rows: int, is_reading: bool) -> None:
        is_background = all(work.request.background or work.request.ahead for work in works)
        usual = self._costs.profile.threads_for(rows)
        load = self._load.before_work()
        self._backend.set_threads(self._governor.threads(usual, load, is_reading, is_background))

    def _prefill_unless_cancelled(self, prefilling: QueuedRequest, span: Span) -> bool:
        """Run a prefill chunk that can be aborted, and say whether it was completed."""
        slot = prefilling.slot
        assert slot
        if len(span.tokens) < _SMALLEST_CHUNK:
            # So small a chunk ends too soon to be worth aborting, or copying the state for.
            return self._backend.decode([span], None)
        # An abort must lose only this chunk. Rewinding to an earlier checkpoint would undo a
        # prefill ahead of time just when it is wanted.
        with self._cache.temporary_checkpoint(slot) if prefilling.request.ahead else nullcontext():
            completed = self._backend.decode([span], prefilling.request.cancel)
            if not completed:
                self._cache.rewind(slot, len(slot.tokens))
        return completed

    def _decode_span(self, work: QueuedRequest, may_draft: bool) -> Span:
        """Make a reply's part of the batch: its last token, and any draft that follows it."""
        assert work.slot
        depth = len(work.slot.tokens)
        flash = self._backend.shape.flash
        most = min(self._backend.longest_draft, work.room - len(work.tokens) - 1)
        # Batches of different sizes round differently, so a reply that is meant to be repeatable
        # must not have its drafts sized by this run's timings.
        cost = (
            self._costs.repeatable_step if work.request.sampling.is_repeatable else self._costs.step
        )
        draft = work.drafter.draft(
            most if may_draft and work.generation.output else 0,
            lambda rows: cost(flash, rows, depth),
        )
        return Span(work.slot.index, depth, [work.tokens[-1], *draft], 1 + len(draft))

    def _prefill_chunk(self, work: QueuedRequest, rows_taken: int, may_abort: bool) -> Span:
        """Choose the next chunk of a prompt to prefill.

        It ends at the next checkpoint at the latest.
        """
        assert work.slot
        start = len(work.slot.tokens)
        flash = self._backend.shape.flash
        last = len(work.tokens) - (work.defers_last_token and work.unread > 1)
        limit = min((at for at in self._checkpoints(work) if start < at < last), default=last)
        size = 0
        unit = _SMALLEST_CHUNK if self._backend.can_abort_batch else _GPU_TILE
        if self._costs.knows_prefill_speed:
            size = int(_CHUNK_S / self._costs.reading(flash, start, 1))
        if may_abort and not flash:
            # More rows of attention scores than this no longer fit in the processor's cache.
            size = TILE
        elif may_abort:
            # Stop cuts this batch short, so it can be whole tiles however long they take.
            least = TILE if work.request.background else self._costs.profile.slice_size
            size = max(least, size - size % TILE)
            if limit - start - size < TILE:
                size = limit - start
        elif not self._costs.knows_prefill_speed:
            size = TILE // 2
        elif limit - start < max(size, unit) * 3 // 2:
            size = limit - start
        else:
            size -= size % unit
        size = min(max(size, unit), self._backend.batch_size - rows_taken)
        end = min(limit, start + size)
        samples = end == len(work.tokens) and not work.request.ahead
        return Span(work.slot.index, start, work.tokens[start:end], int(samples))

    def _apply_result(
        self, work: QueuedRequest, span: Span, first_row: int, seconds: float
    ) -> None:
        """Update a request after its span has run: sample, verify the draft, and drop the rest."""
        slot = work.slot
        generation = work.generation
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
        draft = span.tokens[len(span.tokens) - span.logits + 1 :]
        written = list[int]()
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
        generation.drafts_accepted += len(written) - 1
        if len(slot.tokens) >= len(work.tokens):
            self._cache.rewind(slot, len(work.tokens) - 1)
        if ending:
            self._end(work, ending)

    def _checkpoints(self, work: QueuedRequest) -> tuple[int, ...]:
        """Return the prompt lengths at which this request's slot takes a checkpoint."""
        if self._backend.can_trim:
            return ()
        # The next background prompt shares nothing with this one but its instructions.
        return work.request.prompt.checkpoints[: 1 if work.request.background else None]

    def _note_progress(self, work: QueuedRequest) -> None:
        generation = work.generation
        if not generation.output:
            generation.read = len(work.tokens) - work.unread
        if self._costs.knows_prefill_speed:
            flash = self._backend.shape.flash
            generation.reading_s_left = self._costs.reading(flash, generation.read, work.unread)

    def _end(self, work: QueuedRequest, ending: Ending) -> None:
        self._queue.remove(work)
        self._scheduler.release(work)
        if work.sampler:
            work.sampler.close()
        work.generation.end(ending)
        self._just_ended.append(work.generation)
