"""The job that runs a load test: for each number of users in turn, they all ask at once."""

from dataclasses import dataclass, replace

from hearthside.attachments.document_cache import DocumentCache, Files
from hearthside.chat.page_builder import describe
from hearthside.common.clock import awake_time, time_asleep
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

_REPORT_EVERY_S = 0.5
_SAMPLE_MEMORY_EVERY_S = 0.1
_WARM_UP_TOKENS = 8


@dataclass(frozen=True)
class LoadTestProgress(Event):
    """Reports how far a load test is."""

    # The runs that are complete so far, and how many users the current run simulates.
    result: LoadTestResult
    users: int
    fraction: float
    seconds_left: float | None


@dataclass(frozen=True)
class LoadTestDone(FinalEvent):
    """Carries a load test's result."""

    # After Stop, this holds only the runs that were complete.
    result: LoadTestResult


@dataclass
class _User:
    """A simulated user, who sends one request after another."""

    requests: list[SimulatedRequest]
    generation: Generation | None = None
    asked_at: float = 0.0
    was_queued: bool = False


class LoadTestJob(ModelJob):
    """Simulates users who share one model, and times their requests."""

    def __init__(
        self,
        files: Files,
        plan: Plan,
        options: RunOptions,
        documents: DocumentCache,
        listener: Listener,
    ) -> None:
        super().__init__(options.model, listener)
        self._files = files
        self._documents = documents
        self._plan = plan
        self._options = options
        self._workload: Workload | None = None
        self._users: list[_User] = []
        self._timings: list[Timing] = []
        self._to_run = list(plan.users)
        self._is_warm = False
        self._started = 0.0
        self._run_started = 0.0
        self._asleep_s = time_asleep()
        self._next_report = 0.0
        self._next_memory_sample = 0.0
        self._peak_bytes = 0
        self._serial = 0

    def cancel(self) -> None:
        super().cancel()
        self._stop_requests()

    def begin(self, engine: Engine, load_s: float) -> None:
        documents = self._documents.open(self._files.attachments, self._files.unsaved)
        placement = engine.info.placement
        workload = self._workload = Workload(
            documents, self._plan, engine.count, engine.info.context_size
        )
        workload.reply_tokens = min(workload.reply_tokens, self._options.max_tokens)
        self._result = LoadTestResult(
            self._options.model.name,
            placement.server or machine_in_words(placement),
            bool(placement.server),
            self._plan,
            tuple(document.name for document in documents),
            (workload.passage_tokens, workload.page_tokens, workload.reply_tokens),
            None if placement.server else MOST_SLOTS,
            unread=tuple(describe(gap) for each in self._files.attachments for gap in each.unread),
        )
        # An untimed warm-up request. It absorbs one-time costs, and lets a server's engine
        # calibrate its token counts.
        self._users = [_User([workload.request(is_summary=True)])]

    def advance(self, engine: Engine) -> bool:
        if self.cancelled.is_set():
            self.cancel()
            self.emit(LoadTestDone(self.id, self._result))
            return False
        if self._is_warm and time_asleep() != self._asleep_s:
            self._repeat_run(engine)
        while not self._serve(engine):
            if not self._next_run():
                self.emit(LoadTestDone(self.id, self._result))
                return False
        self._monitor(engine)
        return True

    def abandon(self) -> None:
        self.emit(LoadTestDone(self.id, LoadTestResult("", "", False, self._plan, (), (0, 0, 0))))

    def end(self) -> None:
        # It counts tokens with the engine, which whoever keeps this job must not keep.
        self._workload = None
        super().end()

    def _serve(self, engine: Engine) -> bool:
        """Times the requests that have ended, and starts each idle user's next one.

        Returns whether any user still has a request under way.
        """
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
        assert self._workload
        options = self._options
        self._serial += 1
        user.asked_at = awake_time()
        user.was_queued = False
        prompt = engine.prompt(user.requests.pop(0).turns, False, Reply())
        sampling = options.sampling(engine.info)
        max_tokens = self._workload.reply_tokens if self._is_warm else _WARM_UP_TOKENS
        if len(prompt.tokens) + max_tokens > engine.info.context_size:
            raise UserError(
                tr("The context is too small for this test."), tr("Choose a larger one.")
            )
        owner = f"load test {self.id} {self._serial}"
        user.generation = engine.start(Request(prompt, sampling, max_tokens, owner, CancelFlag()))

    def _next_run(self) -> bool:
        """Records the run that has ended, and starts the next. Returns False if there is none."""
        if self._is_warm:
            seconds = awake_time() - self._run_started
            row = summarize_run(
                self._to_run.pop(0), self._timings, seconds, self._peak_bytes or None
            )
            self._result = replace(self._result, rows=(*self._result.rows, row))
        if not self._to_run:
            return False
        self._start_run()
        return True

    def _repeat_run(self, engine: Engine) -> None:
        """Starts the run afresh after a sleep, during which a server went on or hung up."""
        self._stop_requests()
        for user in self._users:
            if user.generation:
                engine.forget(user.generation.request.owner)
        self._start_run()

    def _stop_requests(self) -> None:
        for user in self._users:
            if generation := user.generation:
                generation.request.cancel.set()

    def _start_run(self) -> None:
        assert self._workload
        self._asleep_s = time_asleep()
        self._users = list(map(_User, self._workload.requests(self._to_run[0])))
        self._is_warm = True
        self._timings = []
        self._peak_bytes = 0
        self._run_started = awake_time()
        self._started = self._started or self._run_started
        self._next_memory_sample = 0.0
        self._next_report = 0.0

    def _monitor(self, engine: Engine) -> None:
        """Samples the memory in use and reports progress, whenever each is due."""
        import psutil

        now = awake_time()
        if now >= self._next_memory_sample and not self._result.is_server:
            self._next_memory_sample = now + _SAMPLE_MEMORY_EVERY_S
            self._peak_bytes = max(self._peak_bytes, psutil.Process().memory_info().rss)
        if now < self._next_report:
            return
        self._next_report = now + _REPORT_EVERY_S
        pace = Pace(engine.costs.current)
        users = self._to_run[0]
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
        """Estimates one request's share of the time, with this many users asking at once."""
        passage, page, reply = self._result.sizes
        share = self._plan.summary_share
        prompt_tokens = passage + (page - passage) * share + 50
        return pace.seconds(prompt_tokens, reply, min(users, MOST_SLOTS))


def _timing(user: _User, generation: Generation) -> Timing:
    wait_s = (generation.first_token_at or awake_time()) - user.asked_at
    tokens = len(generation.output)
    return Timing(wait_s, tokens, generation.writing_s, generation.reused, user.was_queued)
