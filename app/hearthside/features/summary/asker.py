"""Puts a summary's prompts to the model, and keeps each reply for good."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearthside.chat.tasks.stats_accumulator import StatsAccumulator
from hearthside.documents.analysis.text import estimate_tokens
from hearthside.domain.messages import Message
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Prompt, Reply
from hearthside.features.summary.prompts import Ask
from hearthside.features.summary.statements import count_sentences, whole_part
from hearthside.runtime.live_rate import LiveRate
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates, model_bytes
from hearthside.runtime.tokens import generated_tokens
from hearthside.storage.documents import load_notes
from hearthside.storage.store import Store

# The request's own tokens, and those of a typical sentence in reply.
_PROMPT_OVERHEAD, _SENTENCE_TOKENS = 55, 25
# A first timing reads this much of the first prompt, which is then in the cache, and writes this.
_TRIAL_READ, _TRIAL_WRITTEN = 192, 12
_SECOND_TRY_TEMPERATURE = 0.6
_SAMPLED_PROMPTS = 8
# Sections are read in turn and then written side by side, where that saves this much time.
_WIDTHS, _WORTH_WIDENING = (1, 2, 4, 8), 0.97
# No point appears until its whole group is done, and Stop loses the group.
_LONGEST_GROUP_S = 30.0


@dataclass
class _Lane:
    # None for a trial.
    ask: Ask | None
    generation: Generation
    reply: str | None = None


class Asker:
    def __init__(
        self, reply: Message, options: RunOptions, speeds: SpeedEstimates, store: Store
    ) -> None:
        self._chat_id, self._reply_id, self._owner = reply.chat_id, reply.id, f"summary {reply.id}"
        self._options, self._speeds, self._store = options, speeds, store
        self._model = (options.model.name, model_bytes(options.model))
        self.pace = speeds.of(options.model)
        # With a time limit, each section is planned when the one before it is done.
        self._may_group = not (reply.summary and reply.summary.within)
        self._lanes: list[_Lane] = []
        self._engine: Engine | None = None
        self._is_halted = False
        self._kept: dict[str, str] = {}
        self._hashes: dict[Ask, str] = {}
        self.stats_accumulator, self._context_size = StatsAccumulator(), 0
        self.rate, self._written_earlier = LiveRate(), 0
        # The model's own tokens for each estimated one.
        self._token_ratio = 1.0
        self._written_tokens, self._written_sentences = _SENTENCE_TOKENS * 6, 6

    @property
    def has_started(self) -> bool:
        """Whether there is anything to wait for, or to collect."""
        return bool(self._lanes)

    @property
    def is_working(self) -> bool:
        return any(not lane.generation.ending for lane in self._lanes)

    @property
    def is_slowed(self) -> bool:
        return bool(self._engine and self._engine.costs.is_slowed)

    @property
    def seconds_done(self) -> float:
        """Of the forecast that was made before the prompts under way began."""
        generations = [lane.generation for lane in self._lanes]
        return sum(
            self.pace.seconds(each.read - each.reused, len(each.output), len(generations))
            for each in generations
        )

    def connect(self, engine: Engine, asks: Sequence[Ask]) -> None:
        self._engine, info = engine, engine.info
        self.stats_accumulator, self._context_size = StatsAccumulator(info), info.context_size
        self.pace = pace if (pace := Pace(engine.costs.current)).measured else self.pace
        sample = "\n".join(ask.text for ask in asks[:: len(asks) // _SAMPLED_PROMPTS + 1])
        self._token_ratio = engine.count(sample) / estimate_tokens(sample)

    def disconnect(self) -> None:
        if self._engine:
            for lane in range(_WIDTHS[-1]):
                self._engine.forget(f"{self._owner} {lane}")

    def look_up(self, asks: Sequence[Ask]) -> None:
        self._kept |= self._store.run(load_notes, list(map(self._hash, asks))).result()

    def knows(self, ask: Ask) -> bool:
        return self._hash(ask) in self._kept

    def recall(self, ask: Ask) -> str | None:
        if not self.knows(ask):
            self.look_up([ask])
        if (reply := self._kept.get(self._hash(ask))) is not None:
            # It may be another chat's, which could be erased.
            self._keep(ask, reply)
        return reply

    def fits(self, ask: Ask) -> bool:
        return len(self._prompt(ask).tokens) + self._longest(ask) <= self._context_size

    def seconds(self, text_tokens: float, sentences: int, together: int = 1) -> float:
        written = sentences * self._written_tokens / self._written_sentences
        read = text_tokens * self._token_ratio + _PROMPT_OVERHEAD
        return self.pace.seconds(read, written, together)

    def group_size(self, text_tokens: float, sentences: int) -> int:
        best = 1
        for width in _WIDTHS[1:] if self._may_group else ():
            each_s = self.seconds(text_tokens, sentences, width)
            is_quicker = each_s < _WORTH_WIDENING * self.seconds(text_tokens, sentences, best)
            if is_quicker and each_s * width <= _LONGEST_GROUP_S:
                best = width
        return best

    def start(self, asks: Sequence[Ask]) -> None:
        """The first is the one that is wanted now. The others' replies are only kept."""
        for ask in asks:
            self._start(ask, self._prompt(ask), self._longest(ask))

    def start_trial(self, ask: Ask) -> None:
        """Time the model on the start of this prompt."""
        tokens = self._prompt(ask).tokens
        room = min(_TRIAL_READ, len(tokens) * 2 // 3, self._context_size - _TRIAL_WRITTEN)
        self._start(None, Prompt(tokens[:room]), _TRIAL_WRITTEN)

    def watch(self) -> None:
        """End a reply once it has said enough: a small model does not count its sentences."""
        self._note_rate()
        for lane in self._lanes:
            generation, ask = lane.generation, lane.ask
            if generation.ending:
                self._take_reply(lane)
            elif ask and generation.output:
                whole, is_between = count_sentences(generation.reply.answer)
                is_ample = whole > 1 and is_between and len(generation.output) >= ask.ample_tokens
                if whole >= ask.sentences or is_ample:
                    generation.request.cancel.set()

    def halt(self) -> None:
        """From any thread, and for good."""
        self._is_halted = True
        for lane in list(self._lanes):
            lane.generation.request.cancel.set()

    def collect(self) -> str | None:
        """The first reply's whole sentences; None if its prompt was not read to its end."""
        assert self._engine
        self._written_earlier = self._note_rate()
        lanes, self._lanes = self._lanes, []
        self._speeds.record(self._options.model, self._engine)
        self.pace = Pace(self._engine.costs.current)
        self.stats_accumulator.add([lane.generation for lane in lanes])
        runs = [generated_tokens(self._engine, lane.generation) for lane in lanes if lane.ask]
        self._store.save(self._chat_id, runs=[(self._reply_id, run) for run in runs])
        for lane in lanes:
            self._take_reply(lane)
        return lanes[0].reply

    def _note_rate(self) -> int:
        written = self._written_earlier + sum(len(lane.generation.output) for lane in self._lanes)
        self.rate.note(written)
        return written

    def _take_reply(self, lane: _Lane) -> None:
        generation, ask = lane.generation, lane.ask
        if generation.error:
            raise generation.error
        if ask is None or generation.first_token_at is None or lane.reply is not None:
            return
        reply = generation.reply.answer
        lane.reply = reply if generation.ending == "stop" else whole_part(reply)
        if not (self._is_halted and generation.ending == "cancelled"):
            self._keep(ask, lane.reply)
            self._written_tokens += len(generation.output)
            self._written_sentences += ask.sentences

    def _start(self, ask: Ask | None, prompt: Prompt, max_tokens: int) -> None:
        assert self._engine
        options, attempt = self._options, ask.attempt if ask else 0
        # Greedy unless asked otherwise: variety is of no use in a summary.
        temperature = _SECOND_TRY_TEMPERATURE if attempt else options.temperature or 0.0
        seed = (options.seed or 0) + attempt
        sampling = replace(self._engine.info.sampling, temperature=temperature, seed=seed)
        owner, halt = f"{self._owner} {len(self._lanes)}", CancelFlag()
        request = Request(
            prompt, sampling, max_tokens, owner, halt, background=True, keeps_odds=True
        )
        self._lanes.append(_Lane(ask, self._engine.start(request)))
        if self._is_halted:
            halt.set()

    def _keep(self, ask: Ask, reply: str) -> None:
        self._kept[self._hash(ask)] = reply
        self._store.save(self._chat_id, notes={self._hash(ask): reply})

    def _prompt(self, ask: Ask) -> Prompt:
        assert self._engine
        return self._engine.prompt(ask.turns, False, Reply(ask.opening))

    def _longest(self, ask: Ask) -> int:
        return min(ask.max_tokens, self._options.max_tokens)

    def _hash(self, ask: Ask) -> str:
        """Of everything that the reply depends on."""
        if ask not in self._hashes:
            options = self._options
            sampling = (options.temperature, options.seed) if options.temperature else None
            texts = [turn.text for turn in ask.turns]
            what = (self._model, sampling, self._longest(ask), texts, ask.opening, ask.attempt)
            self._hashes[ask] = hashlib.sha256(repr(what).encode()).hexdigest()
        return self._hashes[ask]
