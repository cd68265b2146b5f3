"""The job that answers one request of the local API. Nothing of it is stored."""

import itertools
import queue
from dataclasses import replace

from hearthside.common.errors import ContextOverflowError, UserError
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.local.template import ChatFormatError
from hearthside.engine.turns import Prompt, Reply
from hearthside.features.api_server.protocol import ApiError, Completion, Piece
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions

_FAULT = "A fault in Hearthside was logged."
_KEPT_CACHES = 16
# No tokenizer gets this many characters into a token, on average.
_MOST_CHARACTERS_A_TOKEN = 32
_FEWEST_TOKENS_A_TURN = 2


class KvCachePool:
    """Chooses a KV cache for each API request.

    Requests have no ids, so a conversation is recognized by how much of its prompt a cache holds.
    """

    def __init__(self) -> None:
        self._numbers = itertools.count()
        # Each idle cache's name, with the length of its last prompt. The least recently used is
        # first.
        self._idle: dict[str, int] = {}

    def take(self, engine: Engine, prompt: Prompt) -> str:
        """Returns the name of the idle cache that best matches the prompt, or else a new name."""
        cached_tokens = {
            name: len(prompt.tokens) - engine.unread(name, prompt) for name in self._idle
        }
        best = max(cached_tokens, key=cached_tokens.__getitem__, default=None)
        if best and cached_tokens[best] > self._idle[best] // 2:
            del self._idle[best]
            return best
        if len(self._idle) >= _KEPT_CACHES:
            del self._idle[oldest := next(iter(self._idle))]
            engine.forget(oldest)
        return f"api {next(self._numbers)}"

    def put_back(self, request: Request) -> None:
        """Marks a finished request's cache as idle."""
        self._idle[request.owner] = len(request.prompt.tokens)


class CompletionJob(ModelJob):
    """Generates the reply to one API request, and puts its pieces or an error in `outbox`."""

    def __init__(self, completion: Completion, options: RunOptions, caches: KvCachePool) -> None:
        super().__init__(options.model, lambda event: None)
        self._completion = completion
        self._options = options
        self._caches = caches
        self.outbox: queue.SimpleQueue[Piece | ApiError] = queue.SimpleQueue()
        self._sent = Reply(completion.begun)

    def begin(self, engine: Engine, load_s: float) -> None:
        completion = self._completion
        options = self._options
        size = engine.info.context_size
        # Even an empty message takes a line.
        characters = sum(len(turn.text) + 2 for turn in completion.turns) + len(completion.begun)
        # Refused before rendering, which in Gemma 4's template is quadratic in the turns.
        changes = sum(one.role != other.role for one, other in itertools.pairwise(completion.turns))
        if characters > size * _MOST_CHARACTERS_A_TOKEN or changes * _FEWEST_TOKENS_A_TURN > size:
            raise _TooLongError(size, "far more")
        prompt = engine.prompt(completion.turns, options.reasoning, self._sent)
        if (room := size - len(prompt.tokens)) < 1:
            raise _TooLongError(size, f"{len(prompt.tokens)}")
        sampling = options.sampling(engine.info)
        max_tokens = min(completion.max_tokens or options.max_tokens, room)
        owner = self._caches.take(engine, prompt)
        request = Request(
            prompt, replace(sampling, **completion.sampling), max_tokens, owner, self.cancelled
        )
        self._generation = engine.start(request)

    def advance(self, engine: Engine) -> bool:
        generation = self._generation
        answer, has_stopped = self._cut_at_stop(generation)
        reply = Reply(answer, generation.reply.reasoning)
        sent = self._sent
        if reply != sent:
            self._sent = reply
            self.outbox.put(
                Piece(answer[len(sent.answer) :], reply.reasoning[len(sent.reasoning) :])
            )
        if has_stopped:
            self.cancel()
        if not generation.ending:
            return True
        self._caches.put_back(generation.request)
        if generation.error:
            raise generation.error
        if generation.ending == "cancelled" and not has_stopped:
            self.abandon()
        else:
            counts = (generation.prompt_size, generation.reused, len(generation.output))
            is_whole = has_stopped or generation.ending == "stop"
            self.outbox.put(Piece("", "", "stop" if is_whole else "length", *counts))
        return False

    def abandon(self) -> None:
        self.outbox.put(ApiError(503, "stopped", "Hearthside was stopped."))

    def fail(self, error: Exception) -> None:
        if isinstance(error, _TooLongError | ContextOverflowError):
            self.outbox.put(ApiError(400, "context_length_exceeded", error.happened))
        elif isinstance(error, ChatFormatError):
            self.outbox.put(ApiError(400, "invalid_request", error.happened))
        else:
            message = str(error) if isinstance(error, UserError) else _FAULT
            self.outbox.put(ApiError(500, "model_failed", message))

    def end(self) -> None:
        # The client reads no further than the first ending, and must never be left without one.
        self.outbox.put(ApiError(500, "model_failed", _FAULT))
        super().end()

    def _cut_at_stop(self, generation: Generation) -> tuple[str, bool]:
        """Returns the answer up to the first stop string, and whether there was one.

        Text that may yet become a stop string is held back.
        """
        answer = generation.reply.answer
        stops = self._completion.stops
        start = len(self._sent.answer)
        if found := [at for stop in stops if (at := answer.find(stop, start)) >= 0]:
            return answer[: min(found)], True
        for at in () if generation.ending else range(start, len(answer)):
            if any(stop.startswith(answer[at:]) for stop in stops):
                return answer[:at], False
        return answer, False


class _TooLongError(UserError):
    def __init__(self, context_size: int, prompt_size: str) -> None:
        super().__init__(
            f"The model's context length is {context_size} tokens, and the messages take"
            f" {prompt_size}. Send less, or start the server with a larger --context.",
            "",
        )
