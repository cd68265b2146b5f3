"""Runs a task's prompts on the engine, a batch at a time, and measures them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hearthside.chat.tasks.plan import Answer, Completion, TaskPrompt
from hearthside.chat.tasks.prompt_cache import PromptCache
from hearthside.chat.tasks.stats_accumulator import StatsAccumulator
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Token
from hearthside.engine.backend import Sampling
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Prompt, Reply
from hearthside.runtime.live_rate import LiveRate
from hearthside.runtime.options import DEFAULT_CONTEXT, RunOptions
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates
from hearthside.runtime.tokens import generated_tokens
from hearthside.storage.store import Store

# A timing probe reads this many tokens, which are then in the KV cache, and writes this many.
_PROBE_READ, _PROBE_WRITTEN = 192, 12
# A wider batch is chosen only if each prompt then takes at most this share of its time.
_WIDTHS, _WORTH_WIDENING = (2, 4, 8), 0.97
# Nothing new is shown until a whole batch is done, and Stop loses what is unfinished in it.
_LONGEST_BATCH_S = 30.0


@dataclass
class _Lane:
    """One prompt of the running batch."""

    prompt: TaskPrompt
    generation: Generation
    # Both are set when the generation has ended.
    answer: Answer | None = None
    tokens: Sequence[Token] = ()


class BatchRunner:
    """Runs batches of prompts for the driver. It is also the `TaskModel` that a plan sees."""

    def __init__(
        self, reply: Message, options: RunOptions, speeds: SpeedEstimates, store: Store
    ) -> None:
        self._reply = reply
        self._options = options
        self._speeds = speeds
        self._store = store
        self._cache = PromptCache(reply, options, store)
        self._engine: Engine | None = None
        self._lanes: list[_Lane] = []
        self._most_lanes = 0
        self._is_halted = False
        self._written_earlier = 0
        self.context_size = options.model.context or DEFAULT_CONTEXT
        self.max_tokens = options.max_tokens
        self.load_s = self.started_at = 0.0
        self.stats = StatsAccumulator()
        self.rate = LiveRate()

    # For the plan: see `TaskModel`.

    @cached_property
    def pace(self) -> Pace:
        return self._speeds.of(self._options.model)

    def count(self, text: str) -> int:
        assert self._engine
        return self._engine.count(text)

    def size_of(self, prompt: TaskPrompt) -> int:
        return len(self._tokenized(prompt).tokens)

    def fits(self, prompt: TaskPrompt) -> bool:
        return self.size_of(prompt) + min(prompt.max_tokens, self.max_tokens) <= self.context_size

    def look_up(self, prompts: Iterable[TaskPrompt]) -> None:
        self._cache.look_up(prompts)

    def is_cached(self, prompt: TaskPrompt) -> bool:
        return prompt in self._cache

    def batch_size(self, read_tokens: float, written_tokens: float) -> int:
        best, best_s = 1, self.pace.seconds(read_tokens, written_tokens)
        for width in _WIDTHS:
            each_s = self.pace.seconds(read_tokens, written_tokens, width)
            if each_s < _WORTH_WIDENING * best_s and each_s * width <= _LONGEST_BATCH_S:
                best, best_s = width, each_s
        return best

    # For the driver.

    @property
    def has_batch(self) -> bool:
        """Whether a batch has been started and not yet collected."""
        return bool(self._lanes)

    @property
    def is_working(self) -> bool:
        return any(not lane.generation.ending for lane in self._lanes)

    @property
    def is_slowed(self) -> bool:
        """Whether other programs are slowing the model."""
        return bool(self._engine and self._engine.costs.is_slowed)

    @property
    def seconds_done(self) -> float:
        """How much of its forecast the running batch has got through."""
        generations = [lane.generation for lane in self._lanes]
        return sum(
            self.pace.seconds(each.read - each.reused, len(each.output), len(generations))
            for each in generations
        )

    def connect(self, engine: Engine, load_s: float, started_at: float) -> None:
        self._engine = engine
        self.load_s, self.started_at = load_s, started_at
        self.context_size = engine.info.context_size
        self.stats = StatsAccumulator(engine.info)
        if (pace := Pace(engine.costs.current)).measured:
            self.pace = pace

    def disconnect(self) -> None:
        """Frees the lanes' KV caches, and lets go of the engine."""
        engine, self._engine = self._engine, None
        if engine:
            for number in range(self._most_lanes):
                engine.forget(self._owner(number))

    def start(self, prompts: Sequence[TaskPrompt]) -> None:
        """Starts a generation for each prompt that has no cached answer."""
        assert self._engine
        for prompt in dict.fromkeys(prompts):
            if prompt not in self._cache:
                request = self._request(prompt, self._owner(len(self._lanes)))
                self._lanes.append(_Lane(prompt, self._engine.start(request)))
                self._most_lanes = max(self._most_lanes, len(self._lanes))
        if self._is_halted:
            self.halt()

    def watch(self) -> None:
        """Caches each answer as soon as it is whole, and ends replies that have said enough."""
        written = sum(len(lane.generation.output) for lane in self._lanes)
        self.rate.note(self._written_earlier + written)
        for lane in self._lanes:
            generation, prompt = lane.generation, lane.prompt
            if generation.ending:
                self._finish(lane)
            elif (
                generation.output
                and not prompt.is_timing_probe
                and prompt.has_said_enough(generation.reply.answer, len(generation.output))
            ):
                generation.request.cancel.set()

    def halt(self) -> None:
        """Stops this batch and any later one. Any thread may call it."""
        self._is_halted = True
        for lane in list(self._lanes):
            lane.generation.request.cancel.set()

    def collect(self, prompts: Sequence[TaskPrompt]) -> list[Answer]:
        """Returns the prompts' answers: from the batch that has just ended, or from the cache."""
        fresh = self._end_batch() if self._lanes else {}
        return [fresh.get(prompt) or Answer(self._cache.take(prompt)) for prompt in prompts]

    def _end_batch(self) -> dict[TaskPrompt, Answer | None]:
        assert self._engine
        self.watch()
        lanes, self._lanes = self._lanes, []
        generations = [lane.generation for lane in lanes]
        self._written_earlier += sum(len(generation.output) for generation in generations)
        self.stats.add(generations)
        self._speeds.record(self._options.model, self._engine)
        self.pace = Pace(self._engine.costs.current)
        runs = [(self._reply.id, lane.tokens) for lane in lanes]
        self._store.save(self._reply.chat_id, runs=runs)
        return {lane.prompt: lane.answer for lane in lanes}

    def _finish(self, lane: _Lane) -> None:
        assert self._engine
        generation, prompt = lane.generation, lane.prompt
        if generation.error:
            raise generation.error
        if lane.answer or prompt.is_timing_probe:
            return
        lane.tokens = generated_tokens(self._engine, generation)
        completion = Completion(
            generation.reply.answer,
            lane.tokens,
            has_begun=generation.first_token_at is not None,
            has_ended_itself=generation.ending == "stop",
            is_verbatim=generation.is_verbatim,
        )
        text = prompt.answer_from(completion)
        lane.answer = Answer(text, len(generation.output))
        was_interrupted = self._is_halted and generation.ending == "cancelled"
        if text is not None and not was_interrupted:
            self._cache.put(prompt, text)

    def _request(self, prompt: TaskPrompt, owner: str) -> Request:
        tokenized, longest = self._tokenized(prompt), min(prompt.max_tokens, self.max_tokens)
        if prompt.is_timing_probe:
            most = min(_PROBE_READ, self.context_size - _PROBE_WRITTEN)
            tokenized = Prompt(tokenized.tokens[: min(most, len(tokenized.tokens) * 2 // 3)])
            longest = _PROBE_WRITTEN
        room = self.context_size - len(tokenized.tokens)
        if room <= 0:
            raise UserError(
                tr("A paragraph does not fit in the context."), tr("Choose a larger context.")
            )
        return Request(
            tokenized,
            self._sampling(prompt),
            min(longest, room),
            owner,
            CancelFlag(),
            background=True,
            keeps_odds=True,
        )

    def _sampling(self, prompt: TaskPrompt) -> Sampling:
        assert self._engine
        options = self._options
        sampling = replace(
            self._engine.info.sampling,
            # Greedy unless the user asked otherwise: variety is of no use in a task.
            temperature=prompt.retry_temperature if prompt.attempt else options.temperature or 0.0,
            seed=(options.seed or 0) + prompt.attempt,
            grammar=prompt.grammar,
        )
        return replace(sampling, presence_penalty=0.0) if prompt.copies_text else sampling

    def _tokenized(self, prompt: TaskPrompt) -> Prompt:
        assert self._engine
        return self._engine.prompt(prompt.turns, False, Reply(prompt.opening))

    def _owner(self, lane_number: int) -> str:
        """Names a lane's KV cache, in which its next prompt finds their common start."""
        return f"task {self._reply.id} {lane_number}"
