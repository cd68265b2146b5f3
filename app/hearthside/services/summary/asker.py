"""Puts a summary's prompts to the model one at a time, and keeps each reply for good."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from hearthside.documents.analysis.text import estimate_tokens
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Prompt, Reply
from hearthside.services.options import RunOptions
from hearthside.services.speeds import Speeds, model_bytes
from hearthside.services.summary.prompts import Ask
from hearthside.services.summary.statements import count_sentences, whole_part
from hearthside.storage.documents import load_notes
from hearthside.storage.records import Message, Stats
from hearthside.storage.store import Store

# The request's own tokens, and those of a typical sentence in reply.
_PROMPT_OVERHEAD, _SENTENCE_TOKENS = 55, 25
# A first timing reads this much of the first prompt, which is then in the cache, and writes this.
_TRIAL_READ, _TRIAL_WRITTEN = 192, 12
_SECOND_TRY_TEMPERATURE = 0.6
_SAMPLED_PROMPTS = 8


class Asker:
    def __init__(self, reply: Message, options: RunOptions, speeds: Speeds, store: Store) -> None:
        self._chat_id, self._owner = reply.chat_id, f"summary {reply.id}"
        self._options, self._speeds, self._store = options, speeds, store
        self._model = (options.model.name, model_bytes(options.model))
        self.pace = speeds.of(options.model)
        self.generation: Generation | None = None
        self.first_token_at: float | None = None
        self._engine: Engine | None = None
        self._ask: Ask | None = None
        self._halt, self._is_halted = CancelFlag(), False
        self._kept: dict[str, str] = {}
        self._hashes: dict[Ask, str] = {}
        self._stats = Stats()
        self._reading_s, self._timed_tokens = 0.0, 0
        # The model's own tokens for each estimated one.
        self._token_ratio = 1.0
        self._written_tokens, self._written_sentences = _SENTENCE_TOKENS * 6, 6

    @property
    def stats(self) -> Stats:
        """Of all the prompts together."""
        stats = self._stats
        read = stats.prompt_tokens - stats.reused_tokens
        return replace(
            stats,
            prefill_tok_s=read / self._reading_s if self._reading_s else 0.0,
            decode_tok_s=self._timed_tokens / stats.decode_s if stats.decode_s else 0.0,
        )

    def connect(self, engine: Engine, asks: Sequence[Ask]) -> None:
        self._engine, info = engine, engine.info
        self._stats = Stats(context_size=info.context_size, device=info.placement.device)
        sample = "\n".join(ask.text for ask in asks[:: len(asks) // _SAMPLED_PROMPTS + 1])
        self._token_ratio = engine.count(sample) / estimate_tokens(sample)

    def disconnect(self) -> None:
        if self._engine:
            self._engine.forget(self._owner)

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
        return len(self._prompt(ask).tokens) + self._longest(ask) <= self._stats.context_size

    def seconds(self, text_tokens: float, sentences: int) -> float:
        written = sentences * self._written_tokens / self._written_sentences
        return self.pace.seconds(text_tokens * self._token_ratio + _PROMPT_OVERHEAD, written)

    def start(self, ask: Ask) -> None:
        self._ask = ask
        self._start(self._prompt(ask), self._longest(ask), ask.attempt)

    def start_trial(self, ask: Ask) -> None:
        """Time the model on the start of this prompt."""
        tokens, self._ask = self._prompt(ask).tokens, None
        room = min(_TRIAL_READ, len(tokens) * 2 // 3, self._stats.context_size - _TRIAL_WRITTEN)
        self._start(Prompt(tokens[:room]), _TRIAL_WRITTEN, attempt=0)

    def watch(self) -> None:
        """End the reply once it has said enough: a small model does not count its sentences."""
        generation, ask = self.generation, self._ask
        if generation and ask and generation.output:
            whole, is_between = count_sentences(generation.reply.answer)
            is_ample = whole > 1 and is_between and len(generation.output) >= ask.ample_tokens
            if whole >= ask.sentences or is_ample:
                self._halt.set()

    def halt(self) -> None:
        """From any thread, and for good."""
        self._is_halted = True
        self._halt.set()

    def collect(self) -> str | None:
        """The ended reply's whole sentences; None if the prompt was not read to its end."""
        generation, ask = self.generation, self._ask
        assert generation
        self.generation = None
        self._speeds.record(self._options.model, generation)
        self.pace = self._speeds.of(self._options.model)
        self._count(generation)
        if ask is None or generation.first_token_at is None:
            return None
        reply = generation.reply.answer
        reply = reply if generation.ending == "stop" else whole_part(reply)
        if not (self._is_halted and generation.ending == "cancelled"):
            self._keep(ask, reply)
            self._written_tokens += len(generation.output)
            self._written_sentences += ask.sentences
        return reply

    def _start(self, prompt: Prompt, max_tokens: int, attempt: int) -> None:
        assert self._engine
        options = self._options
        # Greedy unless asked otherwise: variety is of no use in a summary.
        temperature = _SECOND_TRY_TEMPERATURE if attempt else options.temperature or 0.0
        seed = (options.seed or 0) + attempt
        sampling = replace(self._engine.info.sampling, temperature=temperature, seed=seed)
        self._halt = CancelFlag()
        if self._is_halted:
            self._halt.set()
        self.generation = self._engine.start(
            Request(prompt, sampling, max_tokens, self._owner, self._halt, background=True)
        )

    def _count(self, generation: Generation) -> None:
        stats = self._stats
        self.first_token_at = self.first_token_at or generation.first_token_at
        self._reading_s += generation.reading_s
        self._timed_tokens += max(0, len(generation.output) - 1)
        self._stats = replace(
            stats,
            prompt_tokens=stats.prompt_tokens + generation.read,
            reused_tokens=stats.reused_tokens + generation.reused,
            output_tokens=stats.output_tokens + len(generation.output),
            decode_s=stats.decode_s + generation.writing_s,
            context_used=max(stats.context_used, generation.context_used),
        )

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
