"""A request for a reply, and its progress through the decode loop."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from hearthside.common.clock import awake_time
from hearthside.engine.backend import Odds, Sampling, TokenInfo
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.repetition import is_looping
from hearthside.engine.reply_parser import ReplyParser
from hearthside.engine.turns import Prompt, Reply

Phase = Literal["new", "waiting", "reading", "writing", "done"]
Ending = Literal["stop", "length", "looping", "cancelled"]

_TOKENS_BETWEEN_LOOP_CHECKS = 16
# Reasoning is cut off when only this share of `max_tokens` is left, to leave room for an answer.
_ANSWER_SHARE = 0.25
# It is not cut off if that share is fewer tokens than this, which is too few for an answer.
_SHORTEST_ANSWER = 32


@dataclass(frozen=True)
class Request:
    """A prompt for the engine to answer, with how to sample and schedule it."""

    prompt: Prompt
    sampling: Sampling
    max_tokens: int
    # Requests with one owner, such as the turns of a chat, return to the same cache.
    owner: str
    cancel: CancelFlag
    # A background request is paused while any foreground request is under way.
    background: bool = False
    # Prefill only, to warm the cache for a request like this one. `max_tokens` is the room to keep.
    ahead: bool = False
    # Record the probability of each token of the reply.
    keeps_odds: bool = False


class Generation:
    """The progress and output of one request.

    The decode loop writes to it, and the caller reads it between steps.
    """

    def __init__(self, request: Request, reader: ReplyParser, closing: Sequence[int] = ()) -> None:
        """Begin a request.

        `closing` is the tokens that end the model's reasoning, if it does not end it in time
        itself.
        """
        self.request = request
        self.phase: Phase = "new"
        self.ending: Ending | None = None
        # Why it ended, if it failed while other replies can go on.
        self.error: Exception | None = None
        # Counts of the prompt's tokens: all of them, those found in the cache, and those cached so
        # far.
        self.prompt_size = len(request.prompt.tokens)
        self.reused = 0
        self.read = 0
        self.reading_s = 0.0
        self.reading_s_left: float | None = None
        self.output: list[int] = []
        # The probabilities of each output token, if they were asked for and the engine has them.
        self.odds: list[Odds] = []
        self.answer_began_at: float | None = None
        # Speculative decoding: the tokens that were drafted, and those that the model accepted.
        self.drafted = 0
        self.drafts_accepted = 0
        self.first_token_at: float | None = None
        self._last_token_at: float | None = None
        self._reader = reader
        self._closing = deque(closing)
        self._is_closing = False

    @property
    def reply(self) -> Reply:
        return self._reader.reply

    @property
    def has_begun(self) -> bool:
        return self.phase not in ("new", "waiting")

    @property
    def is_verbatim(self) -> bool:
        """Whether the output's tokens spell the answer's new text, and nothing else."""
        reader = self._reader
        return not (self.reply.reasoning or reader.mid_character or reader.reached_stop_text)

    @property
    def context_used(self) -> int:
        return self.prompt_size + len(self.output)

    @property
    def writing_s(self) -> float:
        """The seconds from the first output token to the last."""
        if self.first_token_at is None or self._last_token_at is None:
            return 0.0
        return self._last_token_at - self.first_token_at

    @property
    def reasoning_s(self) -> float:
        """The part of `writing_s` that came before the answer."""
        if not self.reply.reasoning or self.first_token_at is None:
            return 0.0
        began = self.answer_began_at
        return self.writing_s if began is None else began - self.first_token_at

    @property
    def mean_rate(self) -> float:
        """The decode speed in tokens a second.

        The clock starts at the first token, so that one is not counted.
        """
        return (len(self.output) - 1) / self.writing_s if self.writing_s > 0 else 0.0

    def wait(self) -> None:
        """Mark a new request as waiting for its turn."""
        if self.phase == "new":
            self.phase = "waiting"

    def admit(self, cached: int) -> None:
        """Begin the prefill, with this many of the prompt's tokens already in the cache."""
        if not self.has_begun:
            self.phase = "reading"
            self.reused = self.read = min(cached, self.prompt_size)

    def forced_token(self) -> int | None:
        """Return the next token that closes overlong reasoning, or None to let the model choose.

        Without this, a reply could reach its length limit with no answer.
        """
        for_answer = self.request.max_tokens * _ANSWER_SHARE
        left = self.request.max_tokens - len(self.output)
        self._is_closing |= self._reader.is_reasoning and _SHORTEST_ANSWER <= for_answer >= left
        return self._closing.popleft() if self._is_closing and self._closing else None

    def accept(self, token: int, info: TokenInfo, arrived: float | None = None) -> Ending | None:
        """Take a sampled token, and say whether the reply ends with it."""
        now = arrived or awake_time()
        self.phase = "writing"
        if self.first_token_at is None:
            self.first_token_at = now
        if info.ends_reply:
            return "stop"
        self.output.append(token)
        self._reader.feed(info)
        if self.answer_began_at is None and self._reader.is_answering:
            self.answer_began_at = now
        self._last_token_at = now
        if self._reader.reached_stop_text:
            return "stop"
        if len(self.output) % _TOKENS_BETWEEN_LOOP_CHECKS == 0 and is_looping(self._new_text()):
            return "looping"
        return "length" if len(self.output) >= self.request.max_tokens else None

    def end(self, ending: Ending) -> None:
        self._reader.finish()
        self.phase = "done"
        self.ending = ending

    def _new_text(self) -> str:
        """Return only the text that this request wrote, for the repetition guard to check.

        Leaving the earlier text out lets Continue overrule the guard for a while.
        """
        reply = self.reply
        begun = self.request.prompt.begun
        return reply.answer[len(begun.answer) :] or reply.reasoning[len(begun.reasoning) :]
