"""Fetching a pinned file from the model hub: resumable, and checked against its hash."""

import hashlib
import http.client
import os
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import quote, urlsplit

import truststore

from hearthside import __version__
from hearthside.common.errors import DownloadError
from hearthside.common.i18n import tr
from hearthside.model_library.catalog import CatalogModel, RemoteFile
from hearthside.model_library.hashing import sha256_of
from hearthside.model_library.progress import ProgressTracker

_CHUNK = 2**20
_PROBE_TIMEOUT_S = 10.0
# Between tries that gained no bytes. A try that gained some starts the list again.
_RETRY_PAUSES_S = (0.5, 2.0, 5.0)
_NETWORK_FAULTS = (OSError, http.client.HTTPException)
_OTHER_WAYS = tr("Choose another model, or add a model file from a disk.")


class _BrokenError(Exception):
    """The connection failed in a way that another try may mend."""


class RefusedError(DownloadError):
    def __init__(self, url: str, status: int, what: str, remedy: str) -> None:
        super().__init__(f"{urlsplit(url).hostname} refused {what} (error {status}).", remedy)
        self.status = status


def hub_address(mirror: str | None) -> str:
    return (mirror or os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def address(model: CatalogModel, file: RemoteFile, mirror: str | None) -> str:
    return f"{hub_address(mirror)}/{model.repository}/resolve/{model.revision}/{quote(file.name)}"


def can_be_had(model: CatalogModel, mirror: str | None = None) -> bool:
    """Whether the hub would send this model, asked without fetching it."""
    largest = max(model.files, key=lambda file: file.bytes)
    try:
        with _open(address(model, largest, mirror), "bytes=0-0", _PROBE_TIMEOUT_S) as response:
            return not _is_web_page(response)
    except (DownloadError, _BrokenError):
        return False


def read_start(url: str, most_bytes: int, ranged: bool = True) -> bytes:
    host, byte_range = urlsplit(url).hostname, f"bytes=0-{most_bytes - 1}" if ranged else None
    try:
        with _open(url, byte_range, _PROBE_TIMEOUT_S) as response:
            return response.read(most_bytes)
    except RefusedError as error:
        raise RefusedError(
            url, error.status, tr("the request"), tr("Ask your IT department.")
        ) from error
    except (_BrokenError, *_NETWORK_FAULTS) as error:
        raise DownloadError(
            tr("{host} could not be reached ({error}).", host=host, error=error),
            tr("Check the connection and try again."),
        ) from error


def fetch(
    url: str,
    file: RemoteFile,
    target: Path,
    tracker: ProgressTracker,
    on_bytes: Callable[[int], None],
) -> None:
    """Leave the checked file at `target`. What has arrived stays beside it for the next call."""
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
        except _BrokenError as broken:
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
        with _open(self._url, wanted, timeout) as response, self._partial.open("ab") as output:
            if _is_web_page(response):
                raise DownloadError(
                    tr(
                        "A web page came back in place of the model, probably from your network's"
                        " sign-in page or filter."
                    ),
                    tr("Sign in to the network and try again, or add a model file from a disk."),
                )
            if response.status != http.client.PARTIAL_CONTENT:
                # Some proxies ignore the range and send the whole file.
                output.truncate(0)
                self.digest, self.received = hashlib.sha256(), 0
            while self.received < self._file.bytes:
                chunk = self._read(response)
                output.write(chunk)
                self.digest.update(chunk)
                self.received += len(chunk)
                self._on_bytes(self.received)
            output.flush()
            os.fsync(output.fileno())

    def _read(self, response: http.client.HTTPResponse) -> bytes:
        try:
            # read1 returns what has arrived, so Pause is heard on a slow line.
            chunk = response.read1(min(_CHUNK, self._file.bytes - self.received))
        except _NETWORK_FAULTS as error:
            raise _BrokenError(error) from error
        if not chunk:
            raise _BrokenError("the connection closed early")
        return chunk


def _open(url: str, byte_range: str | None, timeout: float) -> http.client.HTTPResponse:
    # The system's certificates and proxy: offices inspect TLS with a certificate of their own.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    opener = urllib.request.build_opener(urllib.request.HTTPSHandler(context=trust))
    headers = {"User-Agent": f"hearthside/{__version__}"}
    if byte_range:
        headers["Range"] = byte_range
    try:
        response: http.client.HTTPResponse = opener.open(
            urllib.request.Request(url, headers=headers), timeout=timeout
        )
    except urllib.error.HTTPError as error:
        error.close()
        if error.code >= 500 or error.code in (408, 429):
            raise _BrokenError(f"error {error.code}") from error
        raise RefusedError(url, error.code, tr("to send this model"), _OTHER_WAYS) from error
    except urllib.error.URLError as error:
        raise _BrokenError(getattr(error.reason, "strerror", None) or error.reason) from error
    except (*_NETWORK_FAULTS, ValueError) as error:
        raise _BrokenError(error) from error
    return response


def _is_web_page(response: http.client.HTTPResponse) -> bool:
    return response.headers.get_content_type() == "text/html"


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
