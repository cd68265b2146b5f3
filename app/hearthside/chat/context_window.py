"""What the model sees of a chat, and how full that leaves its context."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from hearthside.chat.context_usage import Usage
from hearthside.chat.history import model_history
from hearthside.common import formatting
from hearthside.common.errors import TooLargeError
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Prompt, Reply, Turn
from hearthside.runtime.options import RunOptions

_LARGEST_RESERVE = 1024
# A typical turn's markers. Only for choosing where to cut: the result is counted exactly.
_TURN_OVERHEAD = 6


@dataclass(frozen=True)
class DocumentContext:
    """Documents' text, to go in front of a question."""

    # Before the oldest question in view, where later turns find it in the cache.
    opening: str = ""
    # Before the last one only.
    passages: str = ""


@dataclass(frozen=True)
class View:
    prompt: Prompt
    usage: Usage
    # Whether the start of an unfinished reply had to go as well.
    reply_cut: bool = False


class ContextFitter:
    """Old turns leave in large steps: each step costs a re-read, and the turns between are free."""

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
        self._size = engine.info.context_size
        self._reserve = min(options.max_tokens, self._size // 4, _LARGEST_RESERVE)

    def for_reply(self, path: Sequence[Message]) -> View:
        """The prompt that writes, or continues, the reply at the end of `path`."""
        return self._fit(model_history(path), self._size - self._reserve)

    def measure(self, path: Sequence[Message], draft: str) -> Usage:
        """With a draft, exactly the prompt that sending it would make."""
        unsent = Message("", None, "user", draft)
        *path, unsent, reply = model_history([*path, unsent, Message("", None, "assistant", "")])
        if not draft.strip():
            return self._as_it_stands(path)
        try:
            view = self._fit([*path, unsent, reply], self._size - self._reserve)
        except TooLargeError as refusal:
            return replace(self._as_it_stands(path), draft=self._count(draft), refusal=refusal)
        usage = view.usage
        first = _index_of([*path, unsent], usage.memory_from)
        before = 0
        if path[first:]:
            before = len(self._prompt(*_split(path[first:])).tokens)
            before -= usage.instructions + usage.documents
        return replace(usage, conversation=before, draft=usage.conversation - before)

    def coming(self, path: Sequence[Message], draft: str) -> tuple[Prompt, Prompt | None]:
        """The draft's prompt; and, if the chat is nearly full, how it will begin once cut."""
        path, limit = model_history(path), self._size - self._reserve

        def asking(text: str) -> list[Message]:
            return [*path, Message("", None, "user", text), Message("", None, "assistant", "")]

        view = self._fit(asking(draft or "?"), limit)
        questions = [self._count(each.text) for each in path[-6:] if each.role == "user"]
        usual_question = min(max(questions, default=0) * 3 // 2, limit // 4)
        if view.usage.room >= max(usual_question, self._size // 16):
            return view.prompt, None
        return view.prompt, self._fit(asking("?"), limit, must_cut=True).prompt

    def _as_it_stands(self, path: Sequence[Message]) -> Usage:
        empty = Usage(self._size, self._reserve, self._instruction_tokens())
        if not path:
            return empty
        try:
            # A finished reply's reasoning is not shown to the model again.
            return self._fit([*path[:-1], replace(path[-1], reasoning="")], self._size).usage
        except TooLargeError:
            # The context has been made smaller than the last question.
            return replace(empty, memory_from=path[-1].id)

    def _fit(self, path: Sequence[Message], limit: int, must_cut: bool = False) -> View:
        history, begun = _split(path)
        room = limit - self._instruction_tokens() - self._document_tokens
        last_size = self._count(history[-1].text)
        if last_size > room:
            raise self._too_large(last_size, room)
        reply_size = self._count(begun.answer) + self._count(begun.reasoning)
        start = self._previous_start(path)
        starts = [start]
        # The text alone may be enough to tell, and spares laying out a thousand messages.
        if must_cut or self._earliest_start(history, start, room - reply_size, overhead=0) > start:
            starts = []
        # Unless the question is long, the cut does not depend on it, and so can be read ahead.
        budget = room * 7 // 16 + last_size if last_size <= room // 4 else room // 2
        far_step = self._earliest_start(history, start, budget - reply_size, _TURN_OVERHEAD)
        starts += [at for at in range(far_step, len(history)) if history[at].role == "user"]
        for first in starts:
            prompt = self._prompt(history[first:], begun)
            if len(prompt.tokens) <= limit:
                return self._view(prompt, history, first)
        # The question and its unfinished reply fill the context: go on from the reply's end.
        while begun != Reply():
            begun = Reply(_second_half(begun.answer), _second_half(begun.reasoning))
            prompt = self._prompt(history[-1:], begun)
            if len(prompt.tokens) <= limit:
                return replace(self._view(prompt, history, len(history) - 1), reply_cut=True)
        excess = len(self._prompt(history[-1:], begun).tokens) - limit
        raise self._too_large(last_size, last_size - excess)

    def _previous_start(self, path: Sequence[Message]) -> int:
        """Where memory began for the latest reply, unless the context has since changed size."""
        for message in reversed(path):
            if message.stats:
                same_size = message.stats.context_size == self._size
                return _index_of(path, message.memory_from) if same_size else 0
        return 0

    def _earliest_start(
        self, history: Sequence[Message], floor: int, budget: int, overhead: int
    ) -> int:
        """The first question from which the rest fits the budget; at worst, the last question."""
        earliest = len(history) - 1
        for at in range(len(history) - 1, floor - 1, -1):
            budget -= self._count(history[at].text) + overhead
            if budget < 0:
                break
            if history[at].role == "user":
                earliest = at
        return earliest

    def _prompt(self, history: Sequence[Message], begun: Reply) -> Prompt:
        # A reply stopped before its first word is no turn: a model would learn to say nothing.
        turns = [Turn(message.role, message.text) for message in history if message.text]
        for at, text in (
            (-1, self._document_context.passages),
            (0, self._document_context.opening),
        ):
            turns[at] = Turn(turns[at].role, text + turns[at].text)
        return self._engine.prompt([*self._system, *turns], self._reasoning, begun)

    def _view(self, prompt: Prompt, history: Sequence[Message], first: int) -> View:
        return View(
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
        """Exact for anything that could fit. A huge paste is judged by its start, to stay quick."""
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
                " is room for {pages_2} ({room:,} tokens).",
                pages=formatting.pages(size),
                size=size,
                pages_2=formatting.pages(room),
                room=max(0, room),
            ),
            tr("Nothing was sent. Add it as a document, or choose a larger context."),
        )


def _split(path: Sequence[Message]) -> tuple[Sequence[Message], Reply]:
    """The messages up to the last question, and what there is of its reply."""
    last = path[-1]
    if last.role == "user":
        return path, Reply()
    return path[:-1], Reply(last.text, last.reasoning)


def _index_of(path: Sequence[Message], message_id: str | None) -> int:
    return next((at for at, message in enumerate(path) if message.id == message_id), 0)


def _second_half(text: str) -> str:
    return text[(len(text) + 1) // 2 :].lstrip()
