"""Work on a message that is still being typed: counting it, and reading it ahead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearthside.chat.context_window import ContextFitter, DocumentContext
from hearthside.chat.events import ContextMeasured
from hearthside.chat.retrieval import Retriever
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

# A pass over the weights for every word typed would cost far more than it saves.
_WORTH_READING = {"mains": 8, "battery": TILE}
# The word being typed may yet be split into other tokens, though never far back.
_LONGEST_WORD = 8
# A cache that cannot be trimmed goes back this far at most, when a long draft's end is changed.
_CHECKPOINT_EVERY = 256


@dataclass(frozen=True)
class DraftContext:
    instructions: str
    path: Sequence[Message]
    draft: Message
    options: RunOptions

    def document_context(self, engine: Engine, retriever: Retriever) -> DocumentContext:
        path, draft = self.path, self.draft
        retrieval = None
        # Passages are for one question, and have left the context by the next.
        if draft.text or (path and path[-1].basis and path[-1].basis.read_whole):
            retrieval = retriever.retrieve(
                [*path, draft] if draft.text else path, engine, self.options
            )
        return retrieval.document_context if retrieval else DocumentContext()


class MeasureJob(ModelJob):
    """Sent at every keystroke, so it must never start a load."""

    loads_model = False

    def __init__(self, context: DraftContext, retriever: Retriever, listener: Listener) -> None:
        super().__init__(context.options.model, listener)
        self._context, self._retriever = context, retriever

    def begin(self, engine: Engine, load_s: float) -> None:
        context = self._context
        engine.open_chat(context.draft.chat_id)
        document_context = context.document_context(engine, self._retriever)
        fitter = ContextFitter(engine, context.instructions, context.options, document_context)
        self.emit(ContextMeasured(self.id, fitter.measure(context.path, context.draft.text)))


class ReadAheadJob(IdleJob):
    """Reads what the next message's prompt is sure, or likely, to begin with."""

    def __init__(self, context: DraftContext, is_in_use: bool, retriever: Retriever) -> None:
        """A chat that is only being looked at has its cache fetched, but is not read."""
        super().__init__(context.options.model)
        self._context, self._is_in_use, self._retriever = context, is_in_use, retriever
        self._owner = context.draft.chat_id
        self._requests: list[Request] = []
        self._generation: Generation | None = None

    def begin(self, engine: Engine, load_s: float) -> None:
        context, source = self._context, power.source()
        if source == "low" or engine.info.placement.server:
            return
        engine.open_chat(self._owner)
        text = context.draft.text
        try:
            document_context = context.document_context(engine, self._retriever)
            if document_context.passages:
                # They come before the question, and change with every word of it.
                document_context, text = DocumentContext(), ""
            fitter = ContextFitter(engine, context.instructions, context.options, document_context)
            next_prompt, shortened = fitter.coming(context.path, text)
        except UserError:
            return  # The gauge reports a draft that cannot be sent.
        is_sure = bool(context.draft.text)
        may_guess = source == "mains" and (is_sure or self._is_in_use)
        request = self._request(engine, next_prompt, text)
        unread = engine.unread(self._owner, request.prompt)
        if unread < _WORTH_READING[source] or (unread > TILE and not (is_sure or may_guess)):
            held = request.prompt.tokens[: len(request.prompt.tokens) - unread]
            request = replace(request, prompt=Prompt(held))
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
