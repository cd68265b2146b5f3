"""Fits a chat into the model's context window, and counts how full that leaves it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from hearthside.chat.context_usage import Usage
from hearthside.chat.model_history import model_history
from hearthside.common import formatting
from hearthside.common.errors import TooLargeError
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Prompt, Reply, Turn
from hearthside.runtime.options import RunOptions

_LARGEST_RESERVE = 1024
# The tokens of a typical turn's template markers. This only chooses where to cut: the resulting
# prompt is counted exactly.
_TURN_OVERHEAD = 6


@dataclass(frozen=True)
class DocumentContext:
    """Text from documents, which goes into the prompt in front of a question."""

    # Goes before the oldest question in the prompt, where later turns find it in the KV cache.
    opening: str = ""
    # Goes before the last question only.
    passages: str = ""


@dataclass(frozen=True)
class FittedPrompt:
    """A prompt that fits the context window, with its token counts."""

    prompt: Prompt
    usage: Usage
    # Whether the start of an unfinished reply had to be dropped, as well as the older turns.
    reply_cut: bool = False


class ContextFitter:
    """Builds a chat's prompt, dropping the oldest turns if it would not fit the context.

    Old turns are dropped many at a time, because each cut costs a full prefill, while the turns
    between cuts reuse the KV cache.
    """

    def __init__(
        self,
        engine: Engine,
        instructions: str,
        options: RunOptions,
        document_context: DocumentContext | None = None,
    ) -> None:
        self._engine = engine
        self._document_context = document_context or DocumentContext()
        self._document_tokens = sum(map(engine.count, astuple(self._document_context)))
        self._system = [Turn("system", instructions)] if instructions.strip() else []
        self._reasoning = options.reasoning
        self._author = options.author
        self._size = engine.info.context_size
        self._reserve = min(options.max_tokens, self._size // 4, _LARGEST_RESERVE)

    def for_reply(self, path: Sequence[Message]) -> FittedPrompt:
        """Builds the prompt that writes, or continues, the reply at the end of `path`."""
        return self._fit(model_history(path, self._author), self._size - self._reserve)

    def measure(self, path: Sequence[Message], draft: str) -> Usage:
        """Counts the context in use.

        With a draft, it counts exactly the prompt that sending the draft would make.
        """
        unsent = Message("", None, "user", draft)
        *path, unsent, reply = model_history(
            [*path, unsent, Message("", None, "assistant", "")], self._author
        )
        if not draft.strip():
            return self._usage_without_draft(path)
        try:
            fitted = self._fit([*path, unsent, reply], self._size - self._reserve)
        except TooLargeError as refusal:
            return replace(
                self._usage_without_draft(path), draft=self._count(draft), refusal=refusal
            )
        usage = fitted.usage
        first = _index_of([*path, unsent], usage.memory_from)
        before = 0
        if path[first:]:
            before = len(self._prompt(*_split(path[first:])).tokens)
            before -= usage.instructions + usage.documents
        return replace(usage, conversation=before, draft=usage.conversation - before)

    def next_prompts(self, path: Sequence[Message], draft: str) -> tuple[Prompt, Prompt | None]:
        """Returns the prompts that are worth prefilling before the draft is sent.

        The first is the draft's own. If the chat is nearly full, the second is how the prompt will
        begin once old turns are dropped.
        """
        path = model_history(path, self._author)
        limit = self._size - self._reserve

        def asking(text: str) -> list[Message]:
            return [*path, Message("", None, "user", text), Message("", None, "assistant", "")]

        fitted = self._fit(asking(draft or "?"), limit)
        questions = [self._count(each.text) for each in path[-6:] if each.role == "user"]
        usual_question = min(max(questions, default=0) * 3 // 2, limit // 4)
        if fitted.usage.room >= max(usual_question, self._size // 16):
            return fitted.prompt, None
        return fitted.prompt, self._fit(asking("?"), limit, must_cut=True).prompt

    def _usage_without_draft(self, path: Sequence[Message]) -> Usage:
        empty = Usage(self._size, self._reserve, self._instruction_tokens())
        if not path:
            return empty
        try:
            # A finished reply's reasoning is not shown to the model again.
            return self._fit([*path[:-1], replace(path[-1], reasoning="")], self._size).usage
        except TooLargeError:
            # The context has been made smaller than the last question.
            return replace(empty, memory_from=path[-1].id)

    def _fit(self, path: Sequence[Message], limit: int, must_cut: bool = False) -> FittedPrompt:
        """Builds a prompt of at most `limit` tokens, or raises `TooLargeError`."""
        history, begun = _split(path)
        room = limit - self._instruction_tokens() - self._document_tokens
        last_size = self._count(history[-1].text)
        if last_size > room:
            raise self._too_large(last_size, room)
        reply_size = self._count(begun.answer) + self._count(begun.reasoning)
        start = self._previous_start(path)
        starts = [start]
        # The texts' own sizes may already show that a cut is needed, which spares applying the
        # template to a thousand messages.
        if must_cut or self._earliest_start(history, start, room - reply_size, overhead=0) > start:
            starts = []
        # Unless the question is long, the cut does not depend on it, so the shortened prompt can be
        # prefilled while the user types.
        budget = room * 7 // 16 + last_size if last_size <= room // 4 else room // 2
        cut_at = self._earliest_start(history, start, budget - reply_size, _TURN_OVERHEAD)
        starts += [at for at in range(cut_at, len(history)) if history[at].role == "user"]
        for first in starts:
            prompt = self._prompt(history[first:], begun)
            if len(prompt.tokens) <= limit:
                return self._fitted(prompt, history, first)
        # The question and its unfinished reply fill the context: go on from the reply's end.
        while begun != Reply():
            begun = Reply(_second_half(begun.answer), _second_half(begun.reasoning))
            prompt = self._prompt(history[-1:], begun)
            if len(prompt.tokens) <= limit:
                return replace(self._fitted(prompt, history, len(history) - 1), reply_cut=True)
        excess = len(self._prompt(history[-1:], begun).tokens) - limit
        raise self._too_large(last_size, last_size - excess)

    def _previous_start(self, path: Sequence[Message]) -> int:
        """Returns the index of the oldest message that the latest reply's prompt held.

        It is 0 if the context has changed size since then.
        """
        for message in reversed(path):
            if message.stats:
                same_size = message.stats.context_size == self._size
                return _index_of(path, message.memory_from) if same_size else 0
        return 0

    def _earliest_start(
        self, history: Sequence[Message], floor: int, budget: int, overhead: int
    ) -> int:
        """Returns the index of the first question from which the rest fits the budget.

        At worst, that is the last question.
        """
        earliest = len(history) - 1
        for at in range(len(history) - 1, floor - 1, -1):
            budget -= self._count(history[at].text) + overhead
            if budget < 0:
                break
            if history[at].role == "user":
                earliest = at
        return earliest

    def _prompt(self, history: Sequence[Message], begun: Reply) -> Prompt:
        # A reply that was stopped before its first word is left out, or the model would learn to
        # say nothing.
        turns = [Turn(message.role, message.text) for message in history if message.text]
        turns = turns or [Turn("user", "")]
        for at, text in (
            (-1, self._document_context.passages),
            (0, self._document_context.opening),
        ):
            turns[at] = Turn(turns[at].role, text + turns[at].text)
        return self._engine.prompt([*self._system, *turns], self._reasoning, begun)

    def _fitted(self, prompt: Prompt, history: Sequence[Message], first: int) -> FittedPrompt:
        return FittedPrompt(
            prompt,
            Usage(
                self._size,
                self._reserve,
                instructions=prompt.instruction_tokens,
                documents=self._document_tokens,
                conversation=len(prompt.tokens) - prompt.instruction_tokens - self._document_tokens,
                memory_from=history[first].id if first else None,
            ),
        )

    def _instruction_tokens(self) -> int:
        if self._system and (size := self._count(self._system[0].text)) > self._size:
            return size
        turns = [*self._system, Turn("user", "?")]
        return self._engine.prompt(turns, self._reasoning, Reply()).instruction_tokens

    def _count(self, text: str) -> int:
        """Counts a text's tokens, exactly if the text could fit the context.

        A huge paste is estimated from its start, to stay quick.
        """
        start = text[: self._size * 8]
        count = self._engine.count(start)
        if len(start) == len(text):
            return count
        return count * len(text) // len(start) if count > self._size else self._engine.count(text)

    def _too_large(self, size: int, room: int) -> TooLargeError:
        if self._system and room < min(size, self._size // 8):
            return TooLargeError(
                tr(
                    "This chat's instructions are too long: they leave the model no room for your"
                    " message."
                ),
                tr("Shorten the instructions, or choose a larger context."),
            )
        return TooLargeError(
            tr(
                "This message is too long for the model: it is {pages} ({size:,} tokens), and there"
                " is room for {room_pages} ({room:,} tokens).",
                pages=formatting.pages(size),
                size=size,
                room_pages=formatting.pages(room),
                room=max(0, room),
            ),
            # The user cannot raise a server's limit, and the server may have seen the message.
            tr("Add it as a document, or shorten it.")
            if self._engine.info.placement.server
            else tr("Nothing was sent. Add it as a document, or choose a larger context."),
        )


def _split(path: Sequence[Message]) -> tuple[Sequence[Message], Reply]:
    """Splits a path into the messages up to the last question, and the reply so far."""
    last = path[-1]
    if last.role == "user":
        return path, Reply()
    return path[:-1], Reply(last.text, last.reasoning)


def _index_of(path: Sequence[Message], message_id: str | None) -> int:
    return next((at for at, message in enumerate(path) if message.id == message_id), 0)


def _second_half(text: str) -> str:
    return text[(len(text) + 1) // 2 :].lstrip()
