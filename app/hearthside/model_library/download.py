"""Downloads a pinned model from the hub, resuming after breaks and checking each file's hash."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx2

from hearthside.common import http
from hearthside.common.clock import time_asleep
from hearthside.common.errors import DownloadError
from hearthside.common.i18n import tr
from hearthside.model_library import hub_requests
from hearthside.model_library.catalog import CatalogModel, RemoteFile
from hearthside.model_library.hashing import sha256_of
from hearthside.model_library.progress import ProgressTracker

# Between tries that gain no bytes. Five minutes in all: after a sleep, a VPN takes a while.
_RETRY_PAUSES_S: tuple[float, ...] = (0.5, 2.0, 5.0, 10.0, *(15.0,) * 19)
# For a host that answers with a fault before it has sent anything.
_FIRST_RETRIES = 3
# A connection is not expected to outlive a sleep of this length.
_LONG_SLEEP_S = 30.0
_WATCH_EVERY_S = 0.2


def hub_address(mirror: str | None) -> str:
    """Returns the policy's mirror, or else HF_ENDPOINT, or else Hugging Face's own address."""
    return (mirror or os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def address(model: CatalogModel, file: RemoteFile, mirror: str | None) -> str:
    from huggingface_hub import hf_hub_url

    return hf_hub_url(
        model.repository, file.name, revision=model.revision, endpoint=hub_address(mirror)
    )


def require_reachable(model: CatalogModel, mirror: str | None) -> None:
    """Asks the hub for a byte of the model, once and with a short time-out."""
    hub_requests.read_start(address(model, model.files[-1], mirror), 1)


def can_be_had(model: CatalogModel, mirror: str | None = None) -> bool:
    """Tells whether the hub would send this model, by asking for one byte of it."""
    largest = max(model.files, key=lambda file: file.bytes)
    try:
        with hub_requests.get(address(model, largest, mirror), "bytes=0-0", is_model=True):
            return True
    except (DownloadError, http.NetworkError):
        return False


def download(
    model: CatalogModel, folder: Path, tracker: ProgressTracker, mirror: str | None
) -> None:
    """Downloads and checks a model's files. What has arrived stays in `folder` for next time."""
    retries, earlier = _Retries(), 0

    def on_bytes(received: int) -> None:
        tracker.update("downloading", earlier + received, model.download_bytes)

    for file in model.files:
        if not (target := folder / file.local_name).exists():
            transfer = _Transfer(address(model, file, mirror), file, folder, tracker, on_bytes)
            transfer.complete(retries)
            transfer.keep_as(target)
        earlier += file.bytes


class _Retries:
    """Decides how long to go on trying after a break. New bytes or a sleep renew its patience."""

    def __init__(self) -> None:
        self._failures = 0
        self._has_worked = False
        self._asleep_s = time_asleep()

    def renew(self) -> None:
        self._failures, self._has_worked = 0, True

    def pause_after(self, error: http.NetworkError) -> float | None:
        """Returns the seconds to wait before the next try, or None to give up."""
        before, self._asleep_s = self._asleep_s, time_asleep()
        if self._asleep_s - before > _LONG_SLEEP_S:
            self.renew()
        pauses = _RETRY_PAUSES_S
        if not self._has_worked:
            # With no answer at all there is no network, and the user should hear that at once.
            has_answered = isinstance(error, hub_requests.ServerFaultError)
            pauses = pauses[:_FIRST_RETRIES] if has_answered else ()
        self._failures += 1
        return pauses[self._failures - 1] if self._failures <= len(pauses) else None


class _Transfer:
    """Appends to a partial file, and keeps its hash up to date."""

    def __init__(
        self,
        url: str,
        file: RemoteFile,
        folder: Path,
        tracker: ProgressTracker,
        on_bytes: Callable[[int], None],
    ) -> None:
        self._url, self._file, self._tracker, self._on_bytes = url, file, tracker, on_bytes
        self._partial = folder / file.partial_name
        self._partial.touch()
        self._digest = sha256_of(self._partial, tracker)
        self._received = self._partial.stat().st_size

    def complete(self, retries: _Retries) -> None:
        """Gets the rest of the file, over as many connections as it takes."""
        furthest = self._received
        if furthest:
            self._on_bytes(furthest)
        while self._received < self._file.bytes:
            try:
                hub_requests.when_not_busy(self._resume, self._tracker)
            except http.NetworkError as broken:
                self._tracker.check()
                if self._received > furthest:
                    furthest = self._received
                    retries.renew()
                pause_s = retries.pause_after(broken)
                if pause_s is None:
                    raise self._failure(broken) from broken
                self._tracker.wait("waiting for network", pause_s)
        retries.renew()

    def keep_as(self, target: Path) -> None:
        """Gives the complete file its name, or throws it away if its hash is wrong."""
        file = self._file
        if file.sha256 not in ("", self._digest.hexdigest()):
            self._partial.unlink()
            raise DownloadError(
                tr("The download of {name} arrived damaged, and was thrown away.", name=file.name),
                tr(
                    "Try again. If it happens again, ask your IT department whether downloads"
                    " are altered."
                ),
            )
        self._partial.replace(target)

    def _resume(self) -> None:
        timeout = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or 30)
        wanted = f"bytes={self._received}-" if self._received else None
        with (
            _interrupted_by_pause_or_sleep(self._tracker) as interrupter,
            hub_requests.get(
                self._url, wanted, timeout, is_model=True, interrupter=interrupter
            ) as response,
            self._partial.open("ab") as output,
        ):
            if response.status_code != httpx2.codes.PARTIAL_CONTENT:
                # Some proxies ignore the range and send the whole file.
                output.truncate(0)
                self._digest, self._received = hashlib.sha256(), 0
            # Each chunk is whatever has arrived, so progress shows on a slow line.
            for arrived in response.iter_raw():
                chunk = arrived[: self._file.bytes - self._received]
                output.write(chunk)
                self._digest.update(chunk)
                self._received += len(chunk)
                self._on_bytes(self._received)
                if self._received == self._file.bytes:
                    output.flush()
                    os.fsync(output.fileno())
                    return
        raise http.NetworkError(http.CLOSED_EARLY, response.url.host)

    def _failure(self, broken: http.NetworkError) -> DownloadError:
        if not self._received:
            return hub_requests.unreachable(self._url, broken)
        return DownloadError(
            tr("The download from {host} broke off ({cause}).", host=broken.host, cause=broken),
            tr(
                "Check the connection and try again: it will go on from where it stopped. If it"
                " keeps failing, ask your IT department for Hearthside's offline edition."
            ),
        )


@contextmanager
def _interrupted_by_pause_or_sleep(tracker: ProgressTracker) -> Iterator[http.Interrupter]:
    """Gives an interrupter that spares a request the long wait for a silent line to time out."""
    interrupter, ended, asleep_s = http.Interrupter(), threading.Event(), time_asleep()

    def watch() -> None:
        nonlocal asleep_s
        while not ended.wait(_WATCH_EVERY_S):
            before, asleep_s = asleep_s, time_asleep()
            if tracker.is_cancelled() or asleep_s - before > _LONG_SLEEP_S:
                interrupter.interrupt()
                return

    threading.Thread(target=watch, name="download watch", daemon=True).start()
    try:
        yield interrupter
    finally:
        ended.set()
