"""Generates replies with a model on an office server.

Tokens are estimated here. Asking the server to count would send it text that is still being typed.
"""

import math
import queue
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from hearthside.common.errors import ContextOverflowError, UserError
from hearthside.common.i18n import tr
from hearthside.engine.backend import TokenInfo
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import Costs, Profile
from hearthside.engine.generation import Ending, Generation, Request
from hearthside.engine.interface import EngineInfo
from hearthside.engine.remote.client import ServerClient
from hearthside.engine.remote.stream import ReplyUpdate, ServerReply
from hearthside.engine.reply_parser import ReplyParser, reasoning_markers
from hearthside.engine.turns import Prompt, Reply, Turn

_BYTES_PER_TOKEN, _TURN_TOKENS, _PREAMBLE = 3.8, 5, 25
# A shorter prompt is mostly the template's, and says little about text.
_TELLING_PROMPT = 200
# Estimates stay a little above the server's counts, and jump when those were still too many.
_CAUTION, _AFTER_OVERFLOW, _MOST_SCALE = 1.03, 1.4, 4.0
_SMALLEST_CONTEXT = 128
_STEP_S = 0.03
_THINK = reasoning_markers("")


class RemoteEngine:
    def __init__(
        self, client: ServerClient, model: str, info: EngineInfo, profile: Profile
    ) -> None:
        self._client, self._model = client, model
        self.info, self.costs = info, Costs(profile)
        self._scale = 1.0
        self._inbox: queue.SimpleQueue[tuple[ServerReply, float, ReplyUpdate]] = queue.SimpleQueue()
        self._live: dict[ServerReply, Generation] = {}
        self._reasoning: set[ServerReply] = set()

    def count(self, text: str) -> int:
        return math.ceil(_estimate(text) * self._scale)

    def split(self, text: str) -> Sequence[int]:
        raise self._tokens_unseen()

    def piece(self, token: int) -> bytes:
        raise self._tokens_unseen()

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        sizes = [self.count(turn.text) + _TURN_TOKENS for turn in turns]
        size = _PREAMBLE + sum(sizes) + self.count(begun.answer)
        instructions = _PREAMBLE + sum(sizes[: turns[0].role == "system"])
        return Prompt((0,) * size, instructions, begun=begun, turns=tuple(turns), thinking=thinking)

    def unread(self, owner: str, prompt: Prompt) -> int:
        return len(prompt.tokens)

    def start(self, request: Request) -> Generation:
        if request.ahead:
            raise ValueError("text that has not been sent never goes to a server")
        generation = Generation(request, ReplyParser(request.prompt, _THINK))
        generation.admit(0)
        self._live[ServerReply(self._client, self._model, request, self._inbox)] = generation
        return generation

    def step(self) -> None:
        for reply, generation in list(self._live.items()):
            if generation.request.cancel.is_set():
                self._end(reply, "cancelled")
        if self._live:
            with suppress(queue.Empty):
                self._absorb(*self._inbox.get(timeout=_STEP_S))
        for _ in range(self._inbox.qsize()):
            self._absorb(*self._inbox.get())

    def tune(self, cancel: CancelFlag) -> Iterator[None]:
        """Does nothing: other people use the server too, so only real replies are timed."""
        yield from ()

    def open_chat(self, owner: str) -> None:
        """Does nothing: the server manages its own caches."""

    forget = open_chat

    def save(self) -> None:
        pass

    rest = save

    def close(self) -> None:
        for reply in list(self._live):
            self._end(reply, "cancelled")

    def _tokens_unseen(self) -> UserError:
        return UserError(
            tr("An office server does not show its tokens."), tr("Choose a model on this computer.")
        )

    def _absorb(self, reply: ServerReply, arrived: float, update: ReplyUpdate) -> None:
        generation = self._live.get(reply)
        if generation is None:
            return
        if update.is_waiting:
            generation.phase = "waiting"
        elif update.error:
            generation.error = update.error
            if isinstance(update.error, ContextOverflowError):
                self._learn_from_overflow(generation, update.error)
            self._end(reply, "cancelled")
        elif update.ending:
            self._take_counts(generation, update)
            self._end(reply, update.ending)
        else:
            if generation.first_token_at is None:
                generation.read, generation.reading_s = (
                    generation.prompt_size,
                    arrived - reply.asked_at,
                )
            piece = self._marked(reply, update).encode(errors="replace")
            ending = generation.accept(0, TokenInfo(piece), arrived)
            # At the limit, the server's own ending and its counts are about to follow.
            if (
                ending == "looping"
                or len(generation.output) > 2 * generation.request.max_tokens + 8
            ):
                self._end(reply, ending or "length")

    def _marked(self, reply: ServerReply, update: ReplyUpdate) -> str:
        text = update.reasoning
        if text and reply not in self._reasoning:
            self._reasoning.add(reply)
            text = _THINK.opening + text
        if update.answer and reply in self._reasoning:
            self._reasoning.remove(reply)
            text += _THINK.closing
        return text + update.answer

    def _take_counts(self, generation: Generation, update: ReplyUpdate) -> None:
        if update.prompt_size:
            self._rescale(generation, update.prompt_size)
            generation.prompt_size = generation.read = update.prompt_size
            generation.reused = min(update.reused, update.prompt_size)
        if update.output_size and generation.output:
            # One event can hold several tokens. Servers count the end marker, and we do not.
            size = min(
                update.output_size - (update.ending == "stop"), generation.request.max_tokens
            )
            generation.output = [0] * max(1, size)

    def _rescale(self, generation: Generation, real_size: int) -> bool:
        prompt = generation.request.prompt
        estimate = sum(_estimate(turn.text) for turn in prompt.turns) + _estimate(
            prompt.begun.answer
        )
        if estimate < _TELLING_PROMPT:
            return False
        of_text = real_size - _TURN_TOKENS * len(prompt.turns)
        self._scale = min(max(_CAUTION * of_text / estimate, 1 / _MOST_SCALE), _MOST_SCALE)
        return True

    def _learn_from_overflow(self, generation: Generation, error: ContextOverflowError) -> None:
        is_smaller = _SMALLEST_CONTEXT <= error.context_size < self.info.context_size
        if is_smaller:
            self.info = replace(self.info, context_size=error.context_size)
        if not ((error.prompt_size and self._rescale(generation, error.prompt_size)) or is_smaller):
            self._scale = min(self._scale * _AFTER_OVERFLOW, _MOST_SCALE)

    def _end(self, reply: ServerReply, ending: Ending) -> None:
        reply.stop()
        self._reasoning.discard(reply)
        generation, together = self._live[reply], len(self._live)
        del self._live[reply]
        if generation.output:
            read, depth = generation.read - generation.reused, generation.prompt_size
            self.costs.record(True, read, generation.reused, generation.reading_s, is_reading=True)
            if generation.writing_s:
                self.costs.record_reply(
                    together, depth, len(generation.output) - 1, generation.writing_s
                )
        generation.end(ending)


def _estimate(text: str) -> float:
    # Bytes, since scripts with longer characters also take more tokens; digits often go singly.
    digits = sum(map(text.count, "0123456789"))
    return len(text.encode(errors="replace")) / _BYTES_PER_TOKEN + digits * 0.6
