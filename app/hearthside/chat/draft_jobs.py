"""The jobs for a message that is still being typed: counting its tokens, and prefilling it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearthside.chat.answers.retrieval import Retriever
from hearthside.chat.context_window import ContextFitter, DocumentContext
from hearthside.chat.events import ContextMeasured
from hearthside.common.errors import UserError
from hearthside.domain.messages import Message
from hearthside.engine.costs import TILE
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Prompt
from hearthside.runtime import power
from hearthside.runtime.events import Listener
from hearthside.runtime.jobs import IdleJob, ModelJob
from hearthside.runtime.options import RunOptions

# The fewest new tokens that are worth a prefill, for each power source. A pass over the weights for
# every word typed would cost far more than it saves.
_LEAST_PREFILL_TOKENS = {"mains": 8, "battery": TILE}
# The word being typed may yet be split into other tokens, but never more than this many back.
_LONGEST_WORD = 8
# When the end of a long draft is changed, a KV cache that cannot be trimmed rolls back this many
# tokens at most.
_CHECKPOINT_EVERY = 256


@dataclass(frozen=True)
class DraftContext:
    """A draft, with everything else that goes into its prompt."""

    instructions: str
    path: Sequence[Message]
    draft: Message
    options: RunOptions

    def document_context(self, engine: Engine, retriever: Retriever) -> DocumentContext:
        """Retrieves the text from documents that the draft's prompt would hold."""
        path = self.path
        if self.draft.text:
            asked = [*path, self.draft]
            if selection := retriever.select(asked):
                asked = selection.applied_to(asked)
            retrieval = retriever.retrieve(
                asked, self.instructions, engine, self.options, selection=selection
            )
            return retrieval.document_context if retrieval else DocumentContext()
        # Passages are for one question, and have left the context by the next.
        return DocumentContext(retriever.whole_text(path, engine) or "")


class MeasureJob(ModelJob):
    """Counts the context that a chat and its draft would use.

    It is submitted at every keystroke, so it must never start a load.
    """

    loads_model = False

    def __init__(self, context: DraftContext, retriever: Retriever, listener: Listener) -> None:
        super().__init__(context.options.model, listener)
        self._context = context
        self._retriever = retriever

    def begin(self, engine: Engine, load_s: float) -> None:
        context = self._context
        engine.open_chat(context.draft.chat_id)
        document_context = context.document_context(engine, self._retriever)
        fitter = ContextFitter(engine, context.instructions, context.options, document_context)
        self.emit(ContextMeasured(self.id, fitter.measure(context.path, context.draft.text)))


class ReadAheadJob(IdleJob):
    """Prefills what the next message's prompt is sure, or likely, to begin with."""

    def __init__(self, context: DraftContext, is_in_use: bool, retriever: Retriever) -> None:
        """Sets up the prefill for a draft.

        Unless `is_in_use`, the chat is only being looked at: its KV cache is fetched, but its
        history is not prefilled.
        """
        super().__init__(context.options.model)
        self._context = context
        self._is_in_use = is_in_use
        self._retriever = retriever
        self._owner = context.draft.chat_id
        self._requests: list[Request] = []
        self._generation: Generation | None = None

    def begin(self, engine: Engine, load_s: float) -> None:
        context = self._context
        source = power.source()
        if source == "low" or engine.info.placement.server:
            return
        engine.open_chat(self._owner)
        text = context.draft.text
        try:
            whole = self._retriever.whole_text([*context.path, context.draft], engine)
            if whole is not None:
                # Passages come before the question and change with every word of it, so neither is
                # worth prefilling.
                text = ""
            opening = DocumentContext(whole or "")
            fitter = ContextFitter(engine, context.instructions, context.options, opening)
            next_prompt, shortened = fitter.next_prompts(context.path, text)
        except UserError:
            return  # The gauge reports a draft that cannot be sent.
        is_sure = bool(context.draft.text)
        may_guess = source == "mains" and (is_sure or self._is_in_use)
        request = self._request(engine, next_prompt, text)
        uncached = engine.unread(self._owner, request.prompt)
        if uncached < _LEAST_PREFILL_TOKENS[source] or (
            uncached > TILE and not (is_sure or may_guess)
        ):
            cached = request.prompt.tokens[: len(request.prompt.tokens) - uncached]
            request = replace(request, prompt=Prompt(cached))
        self._requests = [request] if request.prompt.tokens else []
        if shortened and may_guess:
            request = self._request(engine, shortened, "")
            if engine.unread(self._owner, request.prompt):
                self._requests.append(request)

    def advance(self, engine: Engine) -> bool:
        if self.cancelled.is_set():
            return False
        if self._generation is None or self._generation.ending:
            if not self._requests:
                return False
            self._generation = engine.start(self._requests.pop(0))
        return True

    def _request(self, engine: Engine, prompt: Prompt, text: str) -> Request:
        """Builds a prefill request for the part of the prompt that more typing will not change."""
        last_word = text.split()[-1] if text else "?"
        end = prompt.question_end - min(engine.count(last_word) + 1, _LONGEST_WORD)
        checkpoints = [at for at in prompt.checkpoints if at <= end]
        if (late := end - end % _CHECKPOINT_EVERY) > max(checkpoints, default=0) + TILE:
            checkpoints.append(late)
        stable = Prompt(prompt.tokens[: max(0, end)], checkpoints=tuple(checkpoints))
        # The rest of the question needs room too, or sending it would mean a larger context.
        room = len(prompt.tokens) - len(stable.tokens) + self._context.options.max_tokens + TILE
        room = min(room, engine.info.context_size - len(stable.tokens))
        sampling = engine.info.sampling
        return Request(stable, sampling, room, self._owner, self.cancelled, True, ahead=True)
