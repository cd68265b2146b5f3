"""The job that takes a text through the model piece by piece, and saves each as it is done."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from hearthside.chat.events import Finished, TaskProgress
from hearthside.chat.tasks.stats_accumulator import StatsAccumulator
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.text import estimate_tokens
from hearthside.domain.messages import Finish, Message, Piece
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Reply
from hearthside.features.rewrite import changes, prompts
from hearthside.features.rewrite.attempts import Ask, Attempts, attempts, needs_the_model
from hearthside.features.rewrite.misspellings import mend_misspellings
from hearthside.features.rewrite.pieces import cut
from hearthside.runtime.events import Failed, Listener
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.live_rate import LiveRate
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates
from hearthside.runtime.tokens import generated_tokens
from hearthside.storage.store import Store

_REPORT_EVERY_S = 0.5
# Saving costs more as the text grows, so a long one is saved less often.
_CHARACTERS_A_SECOND = 50_000
# A small model begins to skip sentences in a longer piece.
_PIECE_CHARACTERS = 900
# Below this the examples would leave too little room.
_ROOMY_CONTEXT = 1024
_SIDE_BY_SIDE = 4
_SECOND_TRY_TEMPERATURE = 0.5
# For the first forecast: tokens written for each one read, and how many of them a pass yields.
_GROWTH = {"shorten": 0.7, "translate": 1.6}
_COPIED_AT_ONCE = 2.5
_PROMPT_TOKENS = 35


@dataclass
class _Lane:
    attempts: Attempts
    # The next thing to ask, until the piece is done.
    state: Ask | Piece
    generation: Generation | None = None


class RewriteJob(ModelJob):
    """`prepare` comes first, on any thread, and needs no model."""

    def __init__(
        self,
        reply: Message,
        source: Callable[[], str],
        options: RunOptions,
        speeds: SpeedEstimates,
        store: Store,
        emit: Listener,
    ) -> None:
        super().__init__(options.model, emit)
        assert reply.rewrite
        self.reply, self._rewrite, self._source = reply, reply.rewrite, source
        self._options, self._speeds, self._store = options, speeds, store
        self._waiting: deque[Piece] = deque()
        self._lanes: list[_Lane] = []
        self._done = list(reply.rewrite.pieces)
        self._stats_accumulator, self._shown = StatsAccumulator(), reply
        self._rate, self._written_earlier, self._is_slowed = LiveRate(), 0, False
        self._load_s = self._next_report = self._next_save = 0.0
        # Seconds of work: all that was expected, that of the pieces now done, and when those were.
        self._expected_s = self._done_s = self._done_at = 0.0

    def cancel(self) -> None:
        super().cancel()
        for generation in self._generations():
            generation.request.cancel.set()

    def prepare(self) -> None:
        text = self._source().rstrip()
        self._rest = text[self._rewrite.characters_done :]
        self._rewrite = replace(self._rewrite, characters=len(text))
        # English examples would turn another language into English.
        self._is_english = language_of(text[:5000]) in (None, "English")
        self._plan(_PIECE_CHARACTERS, self._speeds.of(self._options.model))
        self._report()

    def begin(self, engine: Engine, load_s: float) -> None:
        self._load_s, self._stats_accumulator = load_s, StatsAccumulator(engine.info)
        self._started = self._done_at = time.perf_counter()
        size, sample = engine.info.context_size, self._rest[:20_000] or " "
        self._with_examples = self._is_english and size >= _ROOMY_CONTEXT
        asked = engine.prompt(
            prompts.turns_for(self._rewrite, "", self._with_examples), False, Reply()
        )
        # The reply may be twice as long as the piece.
        tokens = min((size - len(asked.tokens)) // 3, self._options.max_tokens * 2 // 3)
        if tokens < 8:
            raise UserError(
                tr("The model has too little room for this job."),
                tr("Choose a larger context, or allow longer replies."),
            )
        pace = Pace(engine.costs.current)
        characters = min(_PIECE_CHARACTERS, tokens * len(sample) // max(1, engine.count(sample)))
        self._plan(max(4, characters), pace if pace.measured else self._pace)

    def advance(self, engine: Engine) -> bool:
        group, self._is_slowed = self._generations(), engine.costs.is_slowed
        written = self._written_earlier + sum(len(generation.output) for generation in group)
        self._rate.note(written)
        for generation in group:
            if prompts.has_said_it_all(generation.reply.answer, self._rewrite):
                generation.request.cancel.set()
        try:
            if all(generation.ending for generation in group):
                self._written_earlier = written
                self._collect(engine, group)
                if self.cancelled.is_set() or not self._ask_next(engine):
                    self._end(engine)
                    return False
        except UserError as error:
            self.fail(error)
            return False
        if time.perf_counter() >= self._next_report:
            self._report()
        return True

    def abandon(self) -> None:
        self.emit(Finished(self.id, self._save("cancelled"), None))

    def fail(self, error: Exception) -> None:
        self.cancel()
        self.emit(Failed(self.id, error, self._save("interrupted")))

    def _generations(self) -> list[Generation]:
        return [generation for lane in list(self._lanes) if (generation := lane.generation)]

    def _plan(self, piece_characters: int, pace: Pace) -> None:
        self._waiting, self._pace = deque(cut(self._rest, piece_characters)), pace
        # Proofreading mostly copies, so drafting wins; and that needs the model to itself.
        pays = pace.seconds(150, 150, _SIDE_BY_SIDE) < pace.seconds(150, 150)
        self._width = _SIDE_BY_SIDE if pays and self._rewrite.task != "proofread" else 1
        self._width = min(self._width, max(1, len(self._waiting) - 1))
        self._expected_s = sum(map(self._seconds, self._waiting))

    def _seconds(self, piece: Piece) -> float:
        if not needs_the_model(piece, self._rewrite):
            return 0.0
        task, tokens = self._rewrite.task, estimate_tokens(piece.before)
        written = tokens / _COPIED_AT_ONCE if task == "proofread" else tokens * _GROWTH.get(task, 1)
        return self._pace.seconds(tokens + _PROMPT_TOKENS, written, self._width)

    def _ask_next(self, engine: Engine) -> bool:
        """The first goes alone, so that it shows soon and the others find its examples cached."""
        width = self._width if self._done_s else 1
        while self._waiting and sum(isinstance(lane.state, Ask) for lane in self._lanes) < width:
            steps = attempts(self._waiting.popleft(), self._rewrite)
            self._lanes.append(_Lane(steps, _resumed(steps, None)))
        asks = [(lane, lane.state) for lane in self._lanes if isinstance(lane.state, Ask)]
        for number, (lane, ask) in enumerate(asks):
            lane.generation = engine.start(self._request(engine, ask, number))
        if self.cancelled.is_set():
            self.cancel()
        return bool(asks)

    def _request(self, engine: Engine, ask: Ask, lane: int) -> Request:
        options, size = self._options, engine.info.context_size
        turns = prompts.turns_for(self._rewrite, ask.text, self._with_examples)
        prompt = engine.prompt(turns, False, Reply())
        if len(prompt.tokens) >= size:
            raise UserError(
                tr("A paragraph does not fit in the context."), tr("Choose a larger context.")
            )
        growth = 4 if self._rewrite.task in ("translate", "own") else 2
        longest = min(
            growth * engine.count(ask.text) + 24, size - len(prompt.tokens), options.max_tokens
        )
        temperature = _SECOND_TRY_TEMPERATURE if ask.is_sampled else options.temperature or 0.0
        sampling = replace(
            engine.info.sampling,
            temperature=temperature,
            # A penalty for words that were used before would be one for keeping to the text.
            presence_penalty=0.0,
            seed=(options.seed or 0) + ask.is_sampled if temperature else None,
        )
        owner = f"rewrite {self.id} {lane}"
        return Request(prompt, sampling, longest, owner, CancelFlag(), True, keeps_odds=True)

    def _collect(self, engine: Engine, group: list[Generation]) -> None:
        if not group:
            return
        self._stats_accumulator.add(group)
        for lane in self._lanes:
            generation, lane.generation = lane.generation, None
            if generation is None:
                continue
            if generation.error:
                raise generation.error
            answer, tokens = generation.reply.answer, generated_tokens(engine, generation)
            self._store.save(self.reply.chat_id, runs=[(self.reply.id, tokens)])
            if self._rewrite.task == "proofread" and tokens and generation.is_verbatim:
                answer = mend_misspellings(tokens).lstrip()
            if generation.ending == "stop" or prompts.has_said_it_all(answer, self._rewrite):
                lane.state = _resumed(lane.attempts, answer)
            elif not self.cancelled.is_set():
                lane.state = _resumed(lane.attempts, None)
        self._take_finished()

    def _take_finished(self) -> None:
        while self._lanes and isinstance(piece := self._lanes[0].state, Piece):
            del self._lanes[0]
            self._done.append(piece)
            self._done_s, self._done_at = self._done_s + self._seconds(piece), time.perf_counter()
            self._next_report = 0.0

    def _end(self, engine: Engine) -> None:
        self._take_finished()
        for lane in range(_SIDE_BY_SIDE):
            engine.forget(f"rewrite {self.id} {lane}")
        self._speeds.record(self._options.model, engine)
        finish: Finish = "cancelled" if self._waiting or self._lanes else "stop"
        self.emit(Finished(self.id, self._save(finish), None))

    def _report(self) -> None:
        now, shown = time.perf_counter(), self._shown.rewrite
        assert shown
        is_behind = (
            len(shown.pieces) < len(self._done) or shown.characters != self._rewrite.characters
        )
        if is_behind and now >= self._next_save:
            self._shown = self._save("interrupted")
            self._next_save = now + len(self._shown.text) / _CHARACTERS_A_SECOND
        self._next_report = now + _REPORT_EVERY_S
        left_s = self._expected_s - self._done_s
        if self._done_s:
            # The forecast gives way to this job's own pace as that becomes known.
            trust = self._expected_s / 10
            left_s *= (self._done_at - self._started + trust) / (self._done_s + trust)
        left_s = max(1.0, left_s - (now - self._done_at if self._done_at else 0))
        rate = self._rate.tokens_per_second
        is_measured = self._pace.measured or bool(self._done_s)
        self.emit(TaskProgress(self.id, self._shown, left_s, is_measured, rate, self._is_slowed))

    def _save(self, finish: Finish) -> Message:
        rewrite = replace(self._rewrite, pieces=tuple(self._done))
        stats = self._stats_accumulator.stats(
            self._load_s, self.created + self._load_s, time.perf_counter()
        )
        message = replace(
            self.reply,
            text=changes.result(rewrite),
            rewrite=rewrite,
            finish=finish,
            model=self._options.model.name,
            stats=stats,
        )
        self._store.save(message.chat_id, messages=[message])
        return message


def _resumed(steps: Attempts, answer: str | None) -> Ask | Piece:
    try:
        return steps.send(answer)
    except StopIteration as ending:
        piece: Piece = ending.value
        return piece
