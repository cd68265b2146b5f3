"""The job that writes one reply: it reports progress and saves the text as it comes."""

from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hearthside.chat.answers.groundwork import Findings, Groundwork
from hearthside.chat.answers.intent import asks_about_a_missing_document, letter_request
from hearthside.chat.answers.selection import Selection
from hearthside.chat.context_usage import Usage
from hearthside.chat.context_window import ContextFitter
from hearthside.chat.events import DecodeProgress, Finished, Notice, PrefillProgress, Waiting
from hearthside.chat.model_history import day_of, is_only_arithmetic
from hearthside.chat.rendering import sources_of
from hearthside.common.cancellation import cancel_scope, on_own_thread
from hearthside.common.clock import awake_time
from hearthside.common.errors import ContextOverflowError
from hearthside.common.i18n import tr
from hearthside.domain.messages import Basis, Finish, Message, Stats, Sum
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.runtime.events import Failed, Listener
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.live_rate import LiveRate
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.tokens import generated_tokens
from hearthside.storage.store import Store

# Imported when first needed: compiling its patterns would delay the window's start.
if TYPE_CHECKING:
    from hearthside.chat.answers.review import Review

# Each report costs the window a repaint, on cores that the model is using.
_REPORT_EVERY_S = 0.11
_SAVE_EVERY_S = 0.7
# Short, since it delays each token of the other chats' replies.
_POLL_S = 0.005
_MOST_OVERFLOWS = 4
_RECENT_MESSAGES = 6
# All chats' calculator calls share one KV cache, since they begin with the same examples.
_CALCULATOR_CACHE = "calculator"
_REPLY_CUT = tr(
    "This reply has outgrown the model's memory, so the model sees only its later part as it goes"
    " on."
)


class ReplyJob(ModelJob):
    """Writes one reply, after any calculator call and any retrieval, and has it checked."""

    def __init__(
        self,
        instructions: str,
        path: Sequence[Message],
        options: RunOptions,
        groundwork: Groundwork,
        speeds: SpeedEstimates,
        store: Store,
        listener: Listener,
        is_another_try: bool = False,
    ) -> None:
        """Sets up the job. `path` ends with the reply, which is empty or to be continued."""
        super().__init__(options.model, listener)
        self._instructions = instructions
        self._path = path
        self._options = options
        self._groundwork, self._retriever = groundwork, groundwork.retriever
        self._selection: Selection | None = None
        self._speeds = speeds
        self._store = store
        self._basis_before = path[-1].basis
        self._scope = path[-1].basis.scope if path[-1].basis else "auto"
        # Slow work on other threads: before the reply is written, and after.
        self._computing: Future[Findings] | None = None
        self._indexing: Future[None] | None = None
        self._checking: Future[Message] | None = None
        self._review: Review | None = None
        # Ends the writing, also where the job goes on to check what was written.
        self._halt = CancelFlag()
        # Corrections are made afresh, for the whole of a reply that is continued.
        given = tuple(each for each in path[-1].sums if each.origin != "correction")
        self.reply = replace(path[-1], sums=given, basis=None)
        self._is_another_try = is_another_try
        self._generation: Generation | None = None
        self._reported: object = None
        self._overflows = 0
        # The model's call to the calculator, which comes before its reply.
        self._calculator_call: Generation | None = None
        self._next_report = 0.0
        self._next_save = 0.0
        self._rate = LiveRate()

    def cancel(self) -> None:
        super().cancel()
        self._halt.set()

    def begin(self, engine: Engine, load_s: float) -> None:
        self._load_s = load_s
        is_new = not (self.reply.text or self.reply.reasoning) and self._scope == "auto"
        has_sources = (self._has_files or self._groundwork.folders) and self._scope != "none"
        if has_sources and not is_only_arithmetic(self._path[-2]):
            work = partial(self._groundwork.run, self._path[:-1], is_new)
            self._computing = on_own_thread(work, "computing", self.cancelled.is_set)
        else:
            self._prepare(engine)

    def _go_on_from(self, engine: Engine, found: Findings) -> None:
        selection = self._selection = found.selection
        if task := found.task:
            basis = self._with_selection(Basis(found=task.found)) if selection else None
            self._answer_without_model(engine, task.plain_text(is_finished=True), basis)
            self.reply = replace(self.reply, task=task)
        elif selection and selection.refusal:
            is_absent = not selection.deferred_request
            basis = Basis(
                found=False if is_absent else None, is_withheld=True, offers_a_guess=is_absent
            )
            self._answer_without_model(engine, selection.refusal, self._with_selection(basis))
        else:
            if selection:
                self._path = [*selection.applied_to(self._path[:-1]), self._path[-1]]
            self._prepare(engine)

    def _with_selection(self, basis: Basis) -> Basis:
        return self._selection.recorded_in(basis) if self._selection else basis

    def _prepare(self, engine: Engine) -> None:
        self._indexing = self._retriever.prepare(self._path, self.cancelled.is_set)
        if not self._indexing:
            self._start(engine)

    def _start(self, engine: Engine) -> None:
        from hearthside.chat.calculator import tool_call
        from hearthside.chat.calculator.dates import dates_in
        from hearthside.chat.calculator.sums import sums_in

        question = self._path[-2].text
        model = self._options.model
        dates, is_only_dates = dates_in(question, day_of(self._path[-2]), self._has_files)
        if self.reply.text or self.reply.reasoning:
            self._start_reply(engine)
        elif is_only_dates:
            text = "\n\n".join(f"{each.line}." for each in dates)
            self._answer_without_model(engine, text, None, dates)
        elif self._lacks_its_document():
            from hearthside.chat.answers.notes import NO_DOCUMENT

            self._answer_without_model(
                engine, NO_DOCUMENT, Basis(is_withheld=True, offers_a_guess=True)
            )
        elif dates:
            self.reply = replace(self.reply, sums=dates)
            self._start_reply(engine)
        elif call := tool_call.request_for(
            question, engine, model, _CALCULATOR_CACHE, self.cancelled
        ):
            self._calculator_call = engine.start(call)
        else:
            self._start_with_sums(engine, sums_in(question))

    @property
    def _has_files(self) -> bool:
        return any(file.has_text for each in self._path for file in each.attachments)

    def _lacks_its_document(self) -> bool:
        is_asked = asks_about_a_missing_document(self._path[:-1], self._instructions)
        return is_asked and not self._has_files and self._scope != "none"

    def _answer_without_model(
        self, engine: Engine, text: str, basis: Basis | None, sums: tuple[Sum, ...] = ()
    ) -> None:
        info = engine.info
        stats = Stats(
            load_s=self._load_s, context_size=info.context_size, device=info.placement.device
        )
        self.reply = replace(self.reply, text=text, basis=basis, sums=sums, stats=stats)

    def _start_with_sums(self, engine: Engine, sums: tuple[Sum, ...]) -> None:
        from hearthside.chat.calculator.sums import opening_for

        # Not every server can continue a reply that is begun for it, and their models need no such
        # help.
        may_open = not (self._options.model.server or self._options.reasoning)
        opening = opening_for(self._path[-2].text, sums) if may_open else ""
        self.reply = replace(self.reply, sums=sums, text=opening)
        self._start_reply(engine)

    def _start_reply(self, engine: Engine) -> None:
        """Retrieves passages, fits the prompt to the context, and starts generating."""
        options = self._options
        info = engine.info
        load_s = self._load_s
        self._path = [*self._path[:-1], self.reply]
        engine.open_chat(self.reply.chat_id)
        with cancel_scope(self.cancelled.is_set):
            retrieval = self._retriever.retrieve(
                self._path, self._instructions, engine, options, self._scope, self._selection
            )
        if retrieval and retrieval.intent == "general":
            self._selection = None
        if retrieval:
            from hearthside.chat.answers.review import Review

            said = (each.text for each in self._path[-_RECENT_MESSAGES:] if each.role == "user")
            self._review = Review(retrieval, options.author, self._path[-2], said, self.reply.sums)
            if retrieval.intent == "question" and not (retrieval.is_whole or retrieval.runs):
                # With no passage, the model could only make something up.
                text, basis = self._review.not_found()
                self._answer_without_model(engine, text, self._with_selection(basis))
                return
            if (
                retrieval.letter
                and retrieval.is_for_a_small_model
                and not (self.reply.text or options.reasoning)
            ):
                opening = f"{retrieval.letter.greeting}\n\n{retrieval.letter.lead}"
                self.reply = replace(self.reply, text=opening)
                self._path = [*self._path[:-1], self.reply]
        document_context = retrieval.document_context if retrieval else None
        fitter = ContextFitter(engine, self._instructions, options, document_context)
        fitted = fitter.for_reply(self._path)
        if fitted.reply_cut:
            self.emit(Notice(self.id, _REPLY_CUT))
        sampling = options.sampling(info)
        is_from_text = retrieval and retrieval.intent != "general"
        is_grounded = is_from_text or self.reply.sums
        # With greedy sampling, reasoning goes round in circles.
        needs_variety = self._is_another_try or (options.reasoning and info.reasoning_sampling)
        if is_grounded and options.temperature is None and not needs_variety:
            # Sample greedily: the likeliest words are the document's own, and the likeliest digits
            # are the calculator's.
            sampling = replace(sampling, temperature=0)
        self._usage = fitted.usage
        self._stats = Stats(
            load_s=load_s, context_size=info.context_size, device=info.placement.device
        )
        room = info.context_size - len(fitted.prompt.tokens)
        self._generation = engine.start(
            Request(
                fitted.prompt,
                sampling,
                min(options.max_tokens, room),
                self.reply.chat_id,
                self._halt,
                keeps_odds=True,
            )
        )

    def advance(self, engine: Engine) -> bool:
        if computing := self._computing:
            if not wait([computing], _POLL_S).done:
                return True
            self._computing = None
            self._go_on_from(engine, computing.result())
        if indexing := self._indexing:
            if not wait([indexing], _POLL_S).done:
                return True
            self._indexing = None
            indexing.result()
            self._start(engine)
        if checking := self._checking:
            if not wait([checking], _POLL_S).done:
                return True
            self._finish(checking.result())
            return False
        if self._calculator_call:
            return not self._calculator_call.ending or self._after_calculator_call(
                engine, self._calculator_call
            )
        generation = self._generation
        if generation is None:
            self.emit(Finished(self.id, self._save("stop"), None))
            return False
        if generation.error:
            return self._recover(engine, generation.error)
        if generation.ending:
            self._speeds.record(self._options.model, engine)
            run = generated_tokens(engine, generation)
            self._store.save(self.reply.chat_id, runs=[(self.reply.id, run)])
            return self._after_writing(generation.ending)
        if generation.phase == "new":
            return True
        now = awake_time()
        self._rate.note(len(generation.output))
        state = (generation.phase, generation.read, len(generation.output))
        # The first token goes out at once: that is the wait that people feel.
        if state != self._reported and (now >= self._next_report or len(generation.output) == 1):
            self._reported = state
            self._next_report = now + _REPORT_EVERY_S
            self._report(generation, engine.costs.is_slowed)
            if self._review and self._review.has_said_enough(self._written):
                self._halt.set()
        if generation.output and now >= self._next_save:
            self._next_save = now + _SAVE_EVERY_S
            self._save("interrupted")
        return True

    def wait(self) -> None:
        if self._reported is None:
            self._reported = "waiting"
            self.emit(Waiting(self.id))

    def abandon(self) -> None:
        self.emit(Finished(self.id, self._save("cancelled"), None))

    def fail(self, error: Exception) -> None:
        self.emit(Failed(self.id, error, self._save("interrupted")))

    def _after_writing(self, ending: Finish) -> bool:
        """Ends the job, or has the reply checked first. It returns whether the job goes on."""
        if ending == "cancelled" and not self.cancelled.is_set():
            ending = "stop"  # It had said enough.
        if self._review is None or ending == "cancelled":
            self._finish(self._message(ending))
            return False
        self._save("interrupted")
        check = partial(self._checked, self._message(ending), self._written)
        self._checking = on_own_thread(check, "checking", self.cancelled.is_set)
        return True

    def _checked(self, message: Message, written: str) -> Message:
        from hearthside.chat.answers.notes import A_GUESS

        assert self._review
        judge = self._retriever.indexer.encoders.entailment
        text, basis = self._review.final(written, message.finish == "stop", judge)
        finish = "stop" if basis.is_withheld else message.finish
        if self._scope == "none":
            basis = replace(basis, warnings=(A_GUESS,), notes=())
        return replace(
            message,
            text=text,
            basis=self._with_selection(replace(basis, scope=self._scope)),
            finish=finish,
        )

    def _finish(self, message: Message) -> None:
        from hearthside.chat.answers.cautions import with_cautions
        from hearthside.chat.answers.letters import with_signature
        from hearthside.chat.calculator.sums import corrections_to, given_in
        from hearthside.chat.calculator.table_totals import corrections_to_totals

        assert self._generation
        # The last digits of a reply that was cut off may still have been to come.
        whole = message.text if message.finish == "stop" else message.text.rstrip("0123456789.,")
        said = [each.text for each in self._path[-_RECENT_MESSAGES:] if each.role == "user"]
        quoted = [each.quote for each in sources_of(message)]
        is_given = given_in([*said, *quoted, *(each.line for each in message.sums)])
        corrections = (*corrections_to(whole, is_given), *corrections_to_totals(whole, is_given))
        if not quoted:
            message = with_cautions(message, said[-1], is_given)
        message = replace(message, sums=(*message.sums, *corrections))
        if not self._review and message.basis and message.basis.is_letter:
            message = replace(message, text=with_signature(message.text, self._options.author))
        self._store.save(message.chat_id, messages=[message])
        self.emit(Finished(self.id, message, self._usage_now(self._generation)))

    def _after_calculator_call(self, engine: Engine, call: Generation) -> bool:
        """Runs the calculator on the model's call, and then starts the reply."""
        from hearthside.chat.calculator.tool_call import result_of

        self._calculator_call = None
        if self.cancelled.is_set():
            self.abandon()
            return False
        self._start_with_sums(engine, result_of(call.reply.answer))
        return self.advance(engine)

    def _recover(self, engine: Engine, error: Exception) -> bool:
        """Tries again after a prompt was too long for a server, and fails on any other error.

        A server's tokens are only estimated. The refusal has corrected its engine's estimate, so
        less will be sent.
        """
        assert self._generation
        self._overflows += 1
        is_too_long = isinstance(error, ContextOverflowError) and not self._generation.output
        if not is_too_long or self._overflows > _MOST_OVERFLOWS or self.cancelled.is_set():
            raise error
        self._generation = None
        self._start_reply(engine)
        return True

    def _report(self, generation: Generation, is_slowed: bool) -> None:
        usage = self._usage_now(generation)
        if generation.phase == "waiting":
            self.emit(Waiting(self.id))
        elif generation.phase == "reading":
            total = generation.prompt_size - generation.reused
            done = generation.read - generation.reused
            self.emit(
                PrefillProgress(self.id, done, total, generation.reading_s_left, usage, is_slowed)
            )
        else:
            message = self._message("interrupted")
            rate = self._rate.tokens_per_second
            self.emit(DecodeProgress(self.id, message, rate, usage, is_slowed))

    def _usage_now(self, generation: Generation) -> Usage:
        usage = self._usage
        return replace(
            usage, conversation=generation.context_used - usage.instructions - usage.documents
        )

    def _save(self, finish: Finish) -> Message:
        message = self._message(finish)
        self._store.save(message.chat_id, messages=[message])
        return message

    @property
    def _written(self) -> str:
        assert self._generation
        # The model may have been shown only the end of what was already written.
        seen = self._generation.request.prompt.begun.answer
        return self.reply.text + self._generation.reply.answer[len(seen) :]

    def _message(self, finish: Finish) -> Message:
        generation = self._generation
        if generation is None:
            return replace(self.reply, finish=finish, basis=self.reply.basis or self._basis_before)
        seen, written = generation.request.prompt.begun, generation.reply
        text, basis = self._review.draft(self._written) if self._review else (self._written, None)
        if basis and self._selection and not self._selection.is_everything:
            basis = replace(basis, files=self._selection.files, warnings=self._selection.warnings)
        if not self._review and letter_request(self._path[:-1]):
            basis = Basis(is_letter=True)
        if not self._review and self._scope == "none" and self._groundwork.folders:
            from hearthside.chat.answers.notes import A_GUESS

            basis = replace(basis or Basis(), warnings=(A_GUESS,), scope="none")
        return replace(
            self.reply,
            basis=basis,
            text=text,
            reasoning=self.reply.reasoning + written.reasoning[len(seen.reasoning) :],
            finish=finish,
            model=self._options.model.name,
            memory_from=self._usage.memory_from,
            stats=self._measurements(generation),
        )

    def _measurements(self, generation: Generation) -> Stats:
        asked = self.created + self._stats.load_s
        first = generation.first_token_at
        prefilled = generation.read - generation.reused
        return replace(
            self._stats,
            prompt_tokens=generation.prompt_size,
            reused_tokens=generation.reused,
            output_tokens=len(generation.output),
            first_token_s=0.0 if first is None else first - asked,
            reading_s=generation.reading_s,
            reasoning_s=generation.reasoning_s,
            decode_s=generation.writing_s,
            total_s=awake_time() - asked,
            prefill_tok_s=prefilled / generation.reading_s if generation.reading_s else 0.0,
            decode_tok_s=generation.mean_rate,
            context_used=generation.context_used,
        )
