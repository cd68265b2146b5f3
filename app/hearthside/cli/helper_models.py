"""Gets the helper models for a command that works better with them, and can do without."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from hearthside.app.application import Application
from hearthside.cli.console import Console
from hearthside.common import formatting
from hearthside.common.errors import DownloadError, UserError
from hearthside.features.models import helpers
from hearthside.model_library.progress import Progress, ProgressTracker

# A file in the user's folder, whose date is that of the last failure.
_FAILURE = "helper-download-failed"
_RETRY_AFTER_S = 24 * 60 * 60
_LONGEST_WAIT_S = 2


def fetch_helpers(application: Application, console: Console) -> None:
    """Downloads those that are missing and allowed. A failure is one line on stderr.

    After a failure, nothing is tried for a day, so that a script on a computer with no network does
    not wait for a time-out at every run.
    """
    models, failure = application.models, application.folders.home / _FAILURE
    wanted = helpers.suggested_helpers(models)
    if not wanted:
        return
    if _is_recent(failure):
        reason = "Their download failed less than a day ago."
    else:
        from hearthside.model_library.download import require_reachable

        try:
            require_reachable(wanted[0], application.policy.mirror)
            console.say(
                "Getting the helper models, which find passages by meaning and check statements"
                f" (a download of {formatting.size(helpers.download_bytes(wanted))})."
            )
            helpers.get_helpers(models, wanted, ProgressTracker(partial(_show_or_give_up, console)))
            return
        except UserError as error:
            reason = error.happened
        with suppress(OSError):
            failure.touch()
    commands = (
        f"“hearthside models get {each.id}”" for each in wanted if not models.helper(each.role)
    )
    console.warn(
        f"Going on without the helper models. {reason} To get them, run {' and '.join(commands)}."
    )


def _is_recent(failure: Path) -> bool:
    try:
        return abs(time.time() - failure.stat().st_mtime) < _RETRY_AFTER_S
    except OSError:
        return False


def _show_or_give_up(console: Console, progress: Progress) -> None:
    is_wait = progress.stage in ("waiting for host", "waiting for network")
    if is_wait and (progress.seconds_left or 0) > _LONGEST_WAIT_S:
        is_busy = progress.stage == "waiting for host"
        raise DownloadError(
            "The server is busy." if is_busy else "The download broke off.", "Try again later."
        )
    console.status(progress.describe())
