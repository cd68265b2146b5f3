"""Keeps the remembered folders current while the window is open, on one low-priority thread."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hearthside.common import formatting
from hearthside.common.cancellation import cancel_scope
from hearthside.common.clock import Deadline, awake_time
from hearthside.common.errors import CancelledError, ModelError, UserError
from hearthside.common.i18n import tr
from hearthside.common.priority import lower_this_thread
from hearthside.domain.encoders import Encoders
from hearthside.domain.folders import RememberedFolder
from hearthside.folder_index.contents import Totals
from hearthside.folder_index.library import RememberedFolders
from hearthside.folder_index.updating import Step, Update
from hearthside.runtime import power
from hearthside.runtime.events import NO_JOB, Event, Listener, logging_faults

# Shares do not report changes reliably, so folders are listed again: this often, and when the
# user comes back to the window, if that is not sooner than the second.
_CHECK_EVERY_S, _LEAST_GAP_S = 300.0, 20.0
_REPORT_EVERY_S = 0.5
_POLL_S = 0.1
# Work must have gone on for this long before its pace means anything.
_LEAST_TIMED_S = 3.0
_CLOSING_WAIT_S = 1.0


@dataclass(frozen=True)
class FolderStatus:
    folder: RememberedFolder
    totals: Totals = field(default_factory=Totals)
    fault: UserError | None = None
    # The work that is under way on it.
    step: Step | None = None
    seconds_left: float | None = None
    # Whether it is still to be compared with the disk.
    is_unchecked: bool = False


@dataclass(frozen=True)
class FoldersChanged(Event):
    statuses: tuple[FolderStatus, ...]
    # Why the work stands still, if it does.
    holdup: str


def describe_step(step: Step, seconds_left: float | None = None) -> str:
    counts = {"number": step.done + 1, "total": step.total}
    if step.stage == "reading":
        doing = tr("Reading file {number:,} of {total:,}", **counts)
    else:
        doing = tr("Indexing file {number:,} of {total:,} by meaning", **counts)
    if seconds_left is None:
        return doing
    return tr("{doing}, about {time} left", doing=doing, time=formatting.duration(seconds_left))


class FolderWatcher:
    def __init__(
        self,
        library: RememberedFolders,
        encoders: Encoders,
        is_model_busy: Callable[[], bool],
        is_paused: Callable[[], bool],
        announce: Listener,
    ) -> None:
        self._library, self._encoders, self._announce = library, encoders, announce
        self._is_model_busy, self._is_paused = is_model_busy, is_paused
        self._thread = threading.Thread(target=self._run, name="folders", daemon=True)
        self._wake, self._closing = threading.Event(), threading.Event()
        self._next_round, self._too_soon = Deadline(0), Deadline(0)
        self._statuses: dict[str, FolderStatus] = {}
        self._holdup = ""
        self._held_s = 0.0
        self._is_in_a_round = False

    @property
    def is_working(self) -> bool:
        return self._is_in_a_round or self._wake.is_set()

    def look_again(self, only_if_due: bool = False) -> None:
        """Has the folders checked for changes. The first call starts the thread."""
        if self._closing.is_set() or (only_if_due and not self._too_soon.has_passed):
            return
        self._wake.set()
        if self._thread.ident is None:
            self._library.on_work_left = lambda: None if self.is_working else self.look_again()
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(_CLOSING_WAIT_S)  # It may be waiting for a dead share.

    def _run(self) -> None:
        lower_this_thread()
        while not self._closing.is_set():
            self._is_in_a_round = True
            self._wake.clear()
            with logging_faults("Indexing the folders failed"), suppress(CancelledError):
                self._round()
            self._is_in_a_round = False
            if not self._next_round.has_passed:
                self._wake.wait(_CHECK_EVERY_S)

    def _round(self) -> None:
        """Reads all folders before it embeds any, since words alone can already be searched."""
        self._next_round, self._too_soon = Deadline(_CHECK_EVERY_S), Deadline(_LEAST_GAP_S)
        self._library.records.remove_stray_indexes()
        self._statuses = {}
        for folder in (folders := self._library.listed()):
            self._note(folder, is_unchecked=True)
        self._publish()
        updates: dict[RememberedFolder, Update] = {}
        for folder in folders:
            with suppress(UserError, CancelledError), cancel_scope(self._closing.is_set):
                self._wait_while(self._is_model_busy)
                updates[folder] = self._library.check(folder)
            self._note(folder)
        self._publish()
        # A slow share must not be listed without a break.
        self._next_round = Deadline(_CHECK_EVERY_S)
        for folder, update in updates.items():
            self._work(folder, update.read())
        has_text = any(each.totals.files for each in self._statuses.values())
        embedder = self._encoders.embedder() if has_text else None
        for folder, update in updates.items():
            self._work(folder, update.embed(embedder, 1) if embedder else None)

    def _work(self, folder: RememberedFolder, steps: Generator[Step, None, None] | None) -> None:
        """Runs one stage. Between two files it gives way to a new round."""
        started, next_report = awake_time() - self._held_s, Deadline(0)
        try:
            with cancel_scope(lambda: self._must_stop(folder)):
                for step in steps or ():
                    if next_report.has_passed:
                        next_report = Deadline(_REPORT_EVERY_S)
                        spent = awake_time() - self._held_s - started
                        is_timed = spent > _LEAST_TIMED_S and step.fraction
                        left = spent * (1 / step.fraction - 1) if is_timed else None
                        self._note(folder, step, left)
                        self._publish()
                    if self._must_stop(folder) or self._wake.is_set():
                        break
                    if self._next_round.has_passed:
                        break
        except (CancelledError, ModelError):
            pass
        except UserError as error:
            self._library.faults[folder.key] = error
        finally:
            if steps:
                steps.close()
        if self._wake.is_set() or self._next_round.has_passed:
            raise CancelledError
        self._note(folder)
        self._publish()

    def _must_stop(self, folder: RememberedFolder) -> bool:
        """Waits for as long as the work is to stand still, and then says whether it is to end."""

        def is_unwanted() -> bool:
            return self._closing.is_set() or folder not in self._library.known

        self._wait_while(lambda: not is_unwanted() and self._is_held_up())
        return is_unwanted()

    def _is_held_up(self) -> bool:
        holdup = ""
        if self._is_paused():
            holdup = tr("Paused")
        elif power.source() == "low":
            holdup = tr("Paused while the battery is low")
        is_relisted = [each.folder for each in self._statuses.values()] != self._library.known
        if holdup != self._holdup or is_relisted:
            self._holdup = holdup
            self._publish()
        return bool(holdup) or self._is_model_busy()

    def _wait_while(self, condition: Callable[[], bool]) -> None:
        started = awake_time()
        while condition() and not self._closing.is_set():
            time.sleep(_POLL_S)
        self._held_s += awake_time() - started

    def _note(
        self,
        folder: RememberedFolder,
        step: Step | None = None,
        seconds_left: float | None = None,
        is_unchecked: bool = False,
    ) -> None:
        try:
            totals, fault = self._library.index(folder).totals(), None
        except UserError as error:
            totals, fault = Totals(), error
        fault = self._library.faults.get(folder.key, fault)
        self._statuses[folder.key] = FolderStatus(
            folder, totals, fault, step, seconds_left, is_unchecked
        )

    def _publish(self) -> None:
        self._statuses = {
            each.key: replace(self._statuses[each.key], folder=each)
            if each.key in self._statuses
            else FolderStatus(each, is_unchecked=True)
            for each in self._library.known
        }
        self._announce(FoldersChanged(NO_JOB, tuple(self._statuses.values()), self._holdup))
