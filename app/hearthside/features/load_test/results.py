"""A load test's measurements, the projections from them, and the verdict."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

from hearthside.common import formatting
from hearthside.common.i18n import figure, tr
from hearthside.features.load_test.wording import Bottleneck, Cause, capacity_clause, limit_clause
from hearthside.features.load_test.workload import Plan

# Projections stop at twice the largest run, beyond which a straight line says little.
_PROJECTED_TO = 2
# To test the projection, the largest run is left out and predicted from the rest. If that misses by
# more than this share, projections are not relied on.
_TRUSTED_ERROR = 0.35
_FITTED_RUNS = 3


@dataclass(frozen=True)
class Limits:
    """The slowest speed and the longest wait that count as comfortable."""

    tokens_per_second: float = 10.0
    wait_s: float = 5.0


@dataclass(frozen=True)
class Timing:
    """The measurements of one request."""

    wait_s: float
    tokens: int
    writing_s: float
    reused: int = 0
    was_queued: bool = False


@dataclass(frozen=True)
class Row:
    """The figures for one number of users, measured or projected.

    Its fields are the JSON's keys.
    """

    users: int
    first_token_s_p50: float
    first_token_s_p95: float
    tok_s_per_user: float
    tok_s_total: float
    measured: bool = True
    # The peak memory of this process. None for a server.
    memory_bytes: int | None = None
    requests: int = 0
    queued_requests: int = 0
    most_reused_tokens: int = 0

    def fault(self, limits: Limits) -> Cause | None:
        """Return the cause of the limit that this row misses by most, or None if it meets both."""
        slowness = limits.tokens_per_second / max(self.tok_s_per_user, 1e-9)
        lateness = self.first_token_s_p95 / limits.wait_s
        if max(slowness, lateness) <= 1:
            return None
        return (
            "writing" if slowness > lateness else "queueing" if self.queued_requests else "reading"
        )


@dataclass(frozen=True)
class LoadTestResult:
    """Everything that a load test measured, and what it was run on."""

    model: str
    machine: str
    is_server: bool
    plan: Plan
    files: tuple[str, ...]
    # The tokens of a question's passage, of a summary's page, and of the longest reply.
    sizes: tuple[int, int, int]
    # How many replies are written at once. None for a server, which does not say.
    slots: int | None = None
    rows: tuple[Row, ...] = ()
    unread: tuple[str, ...] = ()


def summarize_run(users: int, timings: Sequence[Timing], seconds: float, memory: int | None) -> Row:
    """Sum up the requests of one run as a row."""
    waits = sorted(timing.wait_s for timing in timings)
    writing_s = sum(timing.writing_s for timing in timings)
    timed_tokens = sum(max(0, timing.tokens - 1) for timing in timings)
    return Row(
        users,
        statistics.median(waits),
        statistics.quantiles(waits, n=20, method="inclusive")[-1] if waits[1:] else waits[0],
        timed_tokens / writing_s if writing_s else 0.0,
        sum(timing.tokens for timing in timings) / seconds,
        memory_bytes=memory,
        requests=len(timings),
        queued_requests=sum(timing.was_queued for timing in timings),
        most_reused_tokens=max(timing.reused for timing in timings),
    )


def project(rows: Sequence[Row], users: int, slots: int | None, reply_tokens: int) -> Row:
    """Predict the row for more users than were run.

    Waits, the time for a token and memory each grow linearly. Users beyond the number of slots
    queue.
    """
    last = rows[-1]
    rows = rows[-_FITTED_RUNS:]
    served = min(users, max(slots, last.users)) if slots else users

    def line(figure: Callable[[Row], float]) -> float:
        slope, _ = statistics.linear_regression(
            [row.users for row in rows], list(map(figure, rows))
        )
        return figure(last) + max(0.0, slope) * (served - last.users)

    total = served / line(lambda row: row.users / max(row.tok_s_total, 1e-9))
    queue_s = (users - served) * reply_tokens / total
    return Row(
        users,
        line(lambda row: row.first_token_s_p50) + queue_s,
        line(lambda row: row.first_token_s_p95) + queue_s,
        1 / line(lambda row: 1 / max(row.tok_s_per_user, 1e-9)),
        total,
        measured=False,
        memory_bytes=last.memory_bytes and round(line(lambda row: row.memory_bytes or 0)),
        queued_requests=users - served + last.queued_requests,
    )


class Verdict:
    """Judges a result against limits: how many users are served comfortably, and why no more."""

    def __init__(self, sizing: LoadTestResult, limits: Limits) -> None:
        self.sizing = sizing
        self.limits = limits
        runs = sizing.rows
        failed = next((row for row in runs if row.fault(limits)), None)
        passed = runs[: runs.index(failed)] if failed else runs
        self.comfortable_users = passed[-1].users if passed else 0
        self._failed = failed
        # The largest run as predicted from the smaller ones, and the share by which each figure
        # missed.
        self.predicted: Row | None = None
        self.errors: dict[str, float] = {}
        self.rows = list(runs)
        self.projected_users = None
        if len(runs) < 3:
            return
        largest = runs[-1].users
        self.predicted = self._project(runs[:-1], largest)
        for name in ("first_token_s_p95", "tok_s_per_user", "tok_s_total"):
            self.errors[name] = (
                getattr(self.predicted, name) / max(getattr(runs[-1], name), 1e-9) - 1
            )
        beyond = [self._project(runs, n) for n in range(largest + 1, largest * _PROJECTED_TO + 1)]
        self.rows += [
            row for row in beyond if row.users in (math.ceil(largest * 1.5), beyond[-1].users)
        ]
        if failed is None and self.trusts_projections:
            self._failed = next((row for row in beyond if row.fault(limits)), None)
            self.projected_users = self._failed.users - 1 if self._failed else beyond[-1].users

    @property
    def trusts_projections(self) -> bool:
        return bool(self.errors) and max(map(abs, self.errors.values())) <= _TRUSTED_ERROR

    @property
    def limited_by(self) -> Cause | None:
        return self._failed.fault(self.limits) if self._failed else None

    @property
    def sentence(self) -> str:
        """The verdict in one sentence: how many people are served, and what limits that."""
        count = self.comfortable_users
        failed = self._failed
        terms = (self.sizing.is_server, self.limits.tokens_per_second, self.limits.wait_s)
        if failed is None:
            limit = tr("no limit was reached.")
            return f"{capacity_clause('at least', count, *terms)}; {limit}"
        bottleneck = self._bottleneck
        figures = (failed.users, failed.tok_s_per_user, failed.first_token_s_p95)
        if not count:
            capacity = capacity_clause("fewer", failed.users, *terms)
            return f"{capacity}: {limit_clause(bottleneck, 'first', *figures)}"
        capacity = capacity_clause("exactly" if failed.measured else "at least", count, *terms)
        limit = limit_clause(bottleneck, "measured" if failed.measured else "projected", *figures)
        return f"{capacity}; {limit}"

    @property
    def projection_check_text(self) -> str:
        """Say how well the projections did when they were tested on the largest run."""
        if self.predicted is None:
            return tr("Nothing is projected: that takes runs with three numbers of users, or more.")
        wait, each, total = (figure(error, "+.0%") for error in self.errors.values())
        check = tr(
            "To check the projections, the run with {users} users was foretold from the smaller"
            " runs alone. That was out by {wait} on the longest waits, {each} on each person's"
            " speed and {total} on the speed in all.",
            users=self.predicted.users,
            wait=wait,
            each=each,
            total=total,
        )
        if self.trusts_projections:
            return check
        warning = tr("That is too far out to rely on: run more users instead.")
        return f"{check} {warning}"

    def table(self) -> list[tuple[str, ...]]:
        """Return the results as rows of text, with the heading first."""
        heading = (
            tr("Users"),
            tr("Usual wait"),
            tr("Longest waits"),
            tr("Tokens/s each"),
            tr("In all"),
            tr("Memory"),
            tr("Comfortable"),
        )
        return [heading, *map(self._cells, self.rows)]

    def as_json(self) -> dict[str, object]:
        sizing = self.sizing
        predicted = self.predicted
        return {
            "rows": list(map(asdict, self.rows)),
            "comfortable_users": self.comfortable_users,
            "projected_users": self.projected_users,
            "limited_by": self.limited_by,
            "verdict": self.sentence,
            "limits": {"tok_s": self.limits.tokens_per_second, "wait_s": self.limits.wait_s},
            "projection_check": predicted and {"users": predicted.users, "errors": self.errors},
            "model": sizing.model,
            "machine": sizing.machine,
            "files": list(sizing.files),
        }

    def _project(self, rows: Sequence[Row], users: int) -> Row:
        return project(rows, users, self.sizing.slots, self.sizing.sizes[-1])

    @property
    def _bottleneck(self) -> Bottleneck:
        cause = self.limited_by
        assert cause
        return "reading or queueing" if cause == "reading" and self.sizing.is_server else cause

    def _cells(self, row: Row) -> tuple[str, ...]:
        verdicts = {None: tr("Yes"), "writing": tr("No: too slow")}
        return (
            f"{row.users}" if row.measured else tr("{users} (projected)", users=row.users),
            tr("{first_token_s_p50:.1f} s", first_token_s_p50=row.first_token_s_p50),
            tr("{first_token_s_p95:.1f} s", first_token_s_p95=row.first_token_s_p95),
            figure(row.tok_s_per_user, ".1f"),
            figure(row.tok_s_total, ".1f"),
            formatting.size(row.memory_bytes) if row.memory_bytes else "–",
            verdicts.get(row.fault(self.limits), tr("No: long waits")),
        )
