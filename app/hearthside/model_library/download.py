"""Downloads a pinned file from the model hub, resuming after breaks and checking its hash."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx2

from hearthside.common import http
from hearthside.common.errors import DownloadError
from hearthside.common.i18n import tr
from hearthside.model_library.catalog import CatalogModel, RemoteFile
from hearthside.model_library.hashing import sha256_of
from hearthside.model_library.progress import ProgressTracker

_PROBE_TIMEOUT_S = 10.0
# Between tries that gained no bytes. A try that gained some starts the list again.
_RETRY_PAUSES_S = (0.5, 2.0, 5.0)


class RefusedError(DownloadError):
    """The host answered with a status that another try would not change."""

    def __init__(self, status: int, happened: str, remedy: str) -> None:
        super().__init__(happened, remedy)
        self.status = status


def hub_address(mirror: str | None) -> str:
    """Returns the policy's mirror, or else HF_ENDPOINT, or else Hugging Face's own address."""
    return (mirror or os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def address(model: CatalogModel, file: RemoteFile, mirror: str | None) -> str:
    from huggingface_hub import hf_hub_url

    return hf_hub_url(
        model.repository, file.name, revision=model.revision, endpoint=hub_address(mirror)
    )


def can_be_had(model: CatalogModel, mirror: str | None = None) -> bool:
    """Tells whether the hub would send this model, by asking for one byte of it."""
    largest = max(model.files, key=lambda file: file.bytes)
    try:
        with _get(address(model, largest, mirror), "bytes=0-0", _PROBE_TIMEOUT_S) as response:
            return not _is_web_page(response)
    except (DownloadError, http.NetworkError):
        return False


def read_start(url: str, most_bytes: int, ranged: bool = True) -> bytes:
    """Returns the first bytes at an address. With `ranged`, the server is asked for only those."""
    with get_once(url, f"bytes=0-{most_bytes - 1}" if ranged else None) as response:
        return http.read_at_most(response, most_bytes)


@contextmanager
def get_once(url: str, byte_range: str | None = None) -> Iterator[httpx2.Response]:
    """Gives the response to a short request, or raises `DownloadError` with no second try."""
    host = urlsplit(url).hostname
    try:
        with _get(url, byte_range, _PROBE_TIMEOUT_S) as response:
            yield response
    except RefusedError as error:
        raise RefusedError(
            error.status,
            tr("{host} refused the request (error {status}).", host=host, status=error.status),
            tr("Ask your IT department."),
        ) from error
    except http.NetworkError as error:
        raise DownloadError(
            tr("{host} could not be reached ({cause}).", host=host, cause=error),
            tr("Check the connection and try again."),
        ) from error


def fetch(
    url: str,
    file: RemoteFile,
    target: Path,
    tracker: ProgressTracker,
    on_bytes: Callable[[int], None],
) -> None:
    """Downloads and checks a file. A part that has arrived stays beside `target` for next time."""
    partial = target.with_name(file.partial_name)
    partial.touch()
    transfer = _Transfer(url, file, partial, sha256_of(partial, tracker), on_bytes)
    # With no byte received at all there is no network, and waiting would not bring one.
    pauses: Iterator[float] = iter(())
    furthest = transfer.received
    if furthest:
        on_bytes(furthest)
    while transfer.received < file.bytes:
        try:
            transfer.resume()
        except http.NetworkError as broken:
            if transfer.received > furthest:
                pauses, furthest = iter(_RETRY_PAUSES_S), transfer.received
            pause = next(pauses, None)
            if pause is None:
                raise _unreachable(url, broken, transfer.received) from broken
            for _ in range(10):
                tracker.check()
                time.sleep(pause / 10)
    if file.sha256 not in ("", transfer.digest.hexdigest()):
        partial.unlink()
        raise DownloadError(
            tr("The download of {name} arrived damaged, and was thrown away.", name=file.name),
            tr(
                "Try again. If it happens again, ask your IT department whether downloads are"
                " altered."
            ),
        )
    partial.replace(target)


class _Transfer:
    """Appends to a partial file, and keeps its hash up to date."""

    def __init__(
        self,
        url: str,
        file: RemoteFile,
        partial: Path,
        digest: "hashlib._Hash",
        on_bytes: Callable[[int], None],
    ) -> None:
        self._url, self._file, self._partial, self._on_bytes = url, file, partial, on_bytes
        self.digest = digest
        self.received = partial.stat().st_size

    def resume(self) -> None:
        timeout = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or 30)
        wanted = f"bytes={self.received}-" if self.received else None
        with _get(self._url, wanted, timeout) as response, self._partial.open("ab") as output:
            if _is_web_page(response):
                raise DownloadError(
                    tr(
                        "A web page came back in place of the model, probably from your network's"
                        " sign-in page or filter."
                    ),
                    tr("Sign in to the network and try again, or add a model file from a disk."),
                )
            if response.status_code != httpx2.codes.PARTIAL_CONTENT:
                # Some proxies ignore the range and send the whole file.
                output.truncate(0)
                self.digest, self.received = hashlib.sha256(), 0
            # Each chunk is whatever has arrived, so Pause is heard on a slow line.
            for arrived in response.iter_raw():
                chunk = arrived[: self._file.bytes - self.received]
                output.write(chunk)
                self.digest.update(chunk)
                self.received += len(chunk)
                self._on_bytes(self.received)
                if self.received == self._file.bytes:
                    output.flush()
                    os.fsync(output.fileno())
                    return
        raise http.NetworkError(http.CLOSED_EARLY)


@contextmanager
def _get(url: str, byte_range: str | None, timeout: float) -> Iterator[httpx2.Response]:
    """Gives a successful response. A `NetworkError` is a failure that another try may mend."""
    headers = {"Range": byte_range} if byte_range else {}
    with http.request(url, headers, timeout, follow_redirects=True) as response:
        status = response.status_code
        if status >= 500 or status in (408, 429):
            raise http.NetworkError(f"error {status}")
        if not response.is_success:
            raise RefusedError(
                status,
                tr(
                    "{host} refused to send this model (error {status}).",
                    host=urlsplit(url).hostname,
                    status=status,
                ),
                tr("Choose another model, or add a model file from a disk."),
            )
        yield response


def _is_web_page(response: httpx2.Response) -> bool:
    return http.media_type(response) == "text/html"


def _unreachable(url: str, cause: Exception, received: int) -> DownloadError:
    host = urlsplit(url).hostname or url
    if received:
        return DownloadError(
            tr("The download from {host} broke off ({cause}).", host=host, cause=cause),
            tr("Check the connection and try again: it will go on from where it stopped."),
        )
    return DownloadError(
        tr("{host} could not be reached ({cause}).", host=host, cause=cause),
        tr("Connect to the internet and try again, or add a model file from a disk."),
    )
