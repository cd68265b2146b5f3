"""Generates replies with a model on an office server."""

import queue
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from hearthside.common.errors import ContextOverflowError, ServerError, UserError
from hearthside.common.i18n import tr
from hearthside.engine.backend import TokenInfo
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import Costs, Profile
from hearthside.engine.generation import Ending, Generation, Request
from hearthside.engine.interface import EngineInfo
from hearthside.engine.remote.api import ReplyUpdate, ServerModel
from hearthside.engine.remote.stream import ServerReply
from hearthside.engine.remote.tokens import TURN_TOKENS, TokenEstimator, TruncationDetector
from hearthside.engine.reply_parser import ReplyParser, reasoning_markers
from hearthside.engine.turns import Prompt, Reply, Turn

_PREAMBLE = 25
_SMALLEST_CONTEXT = 128
_STEP_S = 0.03
_THINK = reasoning_markers("")
_TRY_WITH_LESS = tr(
    "Try again, and less will be sent at a time. If it goes on, choose a smaller context in"
    " Settings."
)


class RemoteEngine:
    """Runs requests on a server. Its token counts are estimates, which the server's own correct."""

    def __init__(self, model: ServerModel, info: EngineInfo, profile: Profile) -> None:
        self._model = model
        self.info, self.costs = info, Costs(profile)
        self._estimator, self._detector = TokenEstimator(), TruncationDetector()
        self._inbox: queue.SimpleQueue[tuple[ServerReply, float, ReplyUpdate]] = queue.SimpleQueue()
        self._live: dict[ServerReply, Generation] = {}
        self._reasoning: set[ServerReply] = set()

    def count(self, text: str) -> int:
        return self._estimator.count(text)

    def split(self, text: str) -> Sequence[int]:
        raise self._tokens_unseen()

    def piece(self, token: int) -> bytes:
        raise self._tokens_unseen()

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        sizes = [self.count(turn.text) + TURN_TOKENS for turn in turns]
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
        if request.prompt.turns:
            reply = ServerReply(self._model, request, self.info.context_size, self._inbox)
            self._live[reply] = generation
        else:
            # A timing probe, which is only tokens. Here the first real reply does its work.
            generation.end("length")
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
                if generation.request.background:
                    # A chat asks again by itself. A task divides its text anew only on Resume.
                    generation.error = ServerError(update.error.happened, _TRY_WITH_LESS)
            self._end(reply, "cancelled")
        elif update.ending:
            self._finish(reply, update, update.ending)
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

    def _finish(self, reply: ServerReply, update: ReplyUpdate, ending: Ending) -> None:
        generation = self._live[reply]
        generation.reading_s -= update.load_s if update.load_s < generation.reading_s else 0
        if update.prompt_size and self._has_lost_text(generation.request.prompt, update):
            generation.error = ServerError(
                tr(
                    "The office server {host} ran out of room and skipped part of the text, so this"
                    " reply may have missed something.",
                    host=self.info.placement.server,
                ),
                _TRY_WITH_LESS,
            )
            self._end(reply, "cancelled")
        else:
            self._take_counts(generation, update)
            self._end(reply, ending)

    def _has_lost_text(self, prompt: Prompt, counts: ReplyUpdate) -> bool:
        """Checks that the model saw a whole prompt. If it did not, later ones are made smaller."""
        model, counted = self._model, counts.prompt_size
        # Some servers leave the cached tokens out of the prompt's count.
        with_cached = counted + counts.reused * (counts.reused > counted)
        if not model.refuses_overflow and (
            counted == model.context_size or self._detector.was_cut(prompt, with_cached)
        ):
            # What it kept did fit. That says little if it dropped one very long message.
            if not self._shrink_context(max(counted, len(prompt.tokens) // 2)):
                self._estimator.raise_rate()
            return True
        # Past the end of its context, a server can only write on by forgetting the prompt's start.
        # The last token and the end marker take no room.
        if 0 < model.context_size < counted + counts.output_size - 2:
            self._estimator.learn(prompt, counted)
            return True
        return False

    def _take_counts(self, generation: Generation, update: ReplyUpdate) -> None:
        if update.prompt_size:
            self._estimator.learn(generation.request.prompt, update.prompt_size)
            generation.prompt_size = generation.read = update.prompt_size
            generation.reused = min(update.reused, update.prompt_size)
        if update.output_size and generation.output:
            # One event can hold several tokens. Servers count the end marker, and we do not.
            size = min(
                update.output_size - (update.ending == "stop"), generation.request.max_tokens
            )
            generation.output = [0] * max(1, size)

    def _learn_from_overflow(self, generation: Generation, error: ContextOverflowError) -> None:
        prompt, real_size = generation.request.prompt, error.prompt_size
        has_shrunk = self._shrink_context(error.context_size)
        if not ((real_size and self._estimator.learn(prompt, real_size)) or has_shrunk):
            self._estimator.raise_rate()

    def _shrink_context(self, size: int) -> bool:
        is_smaller = _SMALLEST_CONTEXT <= size < self.info.context_size
        if is_smaller:
            self.info = replace(self.info, context_size=size)
        return is_smaller

    def _end(self, reply: ServerReply, ending: Ending) -> None:
        reply.stop()
        self._reasoning.discard(reply)
        generation, together = self._live[reply], len(self._live)
        del self._live[reply]
        if generation.output and not reply.has_slept:
            read, depth = generation.read - generation.reused, generation.prompt_size
            self.costs.record(True, read, generation.reused, generation.reading_s, is_reading=True)
            if generation.writing_s:
                self.costs.record_reply(
                    together, depth, len(generation.output) - 1, generation.writing_s
                )
        generation.end(ending)
