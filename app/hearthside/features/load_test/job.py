"""The job that plays the users: for each number of them in turn, all asking at once."""

import time
from dataclasses import dataclass, replace

from hearthside.attachments.document_cache import DocumentCache, Files
from hearthside.chat.page import describe
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import Engine
from hearthside.engine.local.scheduler import MOST_SLOTS
from hearthside.engine.turns import Reply
from hearthside.features.load_test.results import LoadTestResult, Timing, summarize_run
from hearthside.features.load_test.workload import Plan, SimulatedRequest, Workload
from hearthside.runtime.events import Event, FinalEvent, Listener
from hearthside.runtime.hardware import machine_in_words
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import Pace

_REPORT_EVERY_S, _WEIGH_EVERY_S = 0.5, 0.1
_WARM_UP_TOKENS = 8


@dataclass(frozen=True)
class LoadTestProgress(Event):
    # The runs that are complete so far, and how many users the current one plays.
    result: LoadTestResult
    users: int
    fraction: float
    seconds_left: float | None


@dataclass(frozen=True)
class LoadTestDone(FinalEvent):
    # After Stop, the runs that were complete.
    result: LoadTestResult


@dataclass
class _User:
    requests: list[SimulatedRequest]
    generation: Generation | None = None
    asked_at: float = 0.0
    was_queued: bool = False


class LoadTestJob(ModelJob):
    def __init__(
        self,
        files: Files,
        plan: Plan,
        options: RunOptions,
        documents: DocumentCache,
        listener: Listener,
    ) -> None:
        super().__init__(options.model, listener)
        self._files, self._documents, self._plan, self._options = files, documents, plan, options
        self._users: list[_User] = []
        self._timings: list[Timing] = []
        self._to_run = list(plan.users)
        self._is_warm = False
        self._started = self._run_started = self._next_report = self._next_weighing = 0.0
        self._peak_bytes = self._serial = 0

    def cancel(self) -> None:
        super().cancel()
        for user in self._users:
            if generation := user.generation:
                generation.request.cancel.set()

    def begin(self, engine: Engine, load_s: float) -> None:
        documents, placement = (
            self._documents.open(self._files.attachments, self._files.unsaved),
            engine.info.placement,
        )
        load = self._load = Workload(documents, self._plan, engine.count, engine.info.context_size)
        load.reply_tokens = min(load.reply_tokens, self._options.max_tokens)
        self._result = LoadTestResult(
            self._options.model.name,
            placement.server or machine_in_words(placement),
            bool(placement.server),
            self._plan,
            tuple(document.name for document in documents),
            (load.passage_tokens, load.page_tokens, load.reply_tokens),
            None if placement.server else MOST_SLOTS,
            unread=tuple(describe(gap) for each in self._files.attachments for gap in each.unread),
        )
        # Untimed: it pays for first uses, and teaches a server's engine to count.
        self._users = [_User([load.request(is_summary=True)])]

    def advance(self, engine: Engine) -> bool:
        if self.cancelled.is_set():
            self.cancel()
            self.emit(LoadTestDone(self.id, self._result))
            return False
        try:
            while not self._serve(engine):
                if not self._next_run():
                    self.emit(LoadTestDone(self.id, self._result))
                    return False
        except UserError as error:
            self.fail(error)
            return False
        self._watch(engine)
        return True

    def abandon(self) -> None:
        self.emit(LoadTestDone(self.id, LoadTestResult("", "", False, self._plan, (), (0, 0, 0))))

    def fail(self, error: Exception) -> None:
        self.cancel()
        super().fail(error)

    def _serve(self, engine: Engine) -> bool:
        """Whether any user is still at it."""
        for user in self._users:
            generation = user.generation
            if generation and generation.ending:
                if generation.error:
                    raise generation.error
                self._timings.append(_timing(user, generation))
                engine.forget(generation.request.owner)
                user.generation = None
            elif generation:
                user.was_queued |= generation.phase == "waiting"
            if user.generation is None and user.requests:
                self._ask(engine, user)
        return any(user.generation for user in self._users)

    def _ask(self, engine: Engine, user: _User) -> None:
        options, self._serial = self._options, self._serial + 1
        user.asked_at, user.was_queued = time.perf_counter(), False
        prompt = engine.prompt(user.requests.pop(0).turns, False, Reply())
        sampling = options.sampling(engine.info)
        longest = self._load.reply_tokens if self._is_warm else _WARM_UP_TOKENS
        if len(prompt.tokens) + longest > engine.info.context_size:
            raise UserError(
                tr("The context is too small for this test."), tr("Choose a larger one.")
            )
        owner = f"sizing {self.id} {self._serial}"
        user.generation = engine.start(Request(prompt, sampling, longest, owner, CancelFlag()))

    def _next_run(self) -> bool:
        if self._is_warm:
            seconds = time.perf_counter() - self._run_started
            row = summarize_run(
                self._to_run.pop(0), self._timings, seconds, self._peak_bytes or None
            )
            self._result = replace(self._result, rows=(*self._result.rows, row))
        if not self._to_run:
            return False
        self._users = list(map(_User, self._load.requests(self._to_run[0])))
        self._is_warm, self._timings, self._peak_bytes = True, [], 0
        self._run_started = time.perf_counter()
        self._started = self._started or self._run_started
        self._next_weighing = self._next_report = 0.0
        return True

    def _watch(self, engine: Engine) -> None:
        import psutil

        now = time.perf_counter()
        if now >= self._next_weighing and not self._result.is_server:
            self._next_weighing = now + _WEIGH_EVERY_S
            self._peak_bytes = max(self._peak_bytes, psutil.Process().memory_info().rss)
        if now < self._next_report:
            return
        self._next_report = now + _REPORT_EVERY_S
        pace, users = Pace(engine.costs.current), self._to_run[0]
        whole_s = sum(self._request_s(pace, n) * n * self._plan.requests for n in self._plan.users)
        left_s = sum(self._request_s(pace, n) * n * self._plan.requests for n in self._to_run)
        left_s -= self._request_s(pace, users) * len(self._timings)
        fraction = 1 - left_s / whole_s
        if fraction > 0.1:
            left_s = (now - self._started) * (1 - fraction) / fraction
        is_known = pace.measured or fraction > 0.1
        self.emit(
            LoadTestProgress(self.id, self._result, users, fraction, left_s if is_known else None)
        )

    def _request_s(self, pace: Pace, users: int) -> float:
        (passage, page, reply), share = self._result.sizes, self._plan.summary_share
        read = passage + (page - passage) * share + 50
        return pace.seconds(read, reply, min(users, MOST_SLOTS))


def _timing(user: _User, generation: Generation) -> Timing:
    wait_s = (generation.first_token_at or time.perf_counter()) - user.asked_at
    tokens = len(generation.output)
    return Timing(wait_s, tokens, generation.writing_s, generation.reused, user.was_queued)
