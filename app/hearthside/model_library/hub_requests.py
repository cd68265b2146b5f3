"""Sends one request to the hub, waits while the hub is busy, and words what went wrong."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx2

from hearthside.common import formatting, http
from hearthside.common.errors import DownloadError
from hearthside.common.i18n import tr
from hearthside.model_library.progress import ProgressTracker

Result = TypeVar("Result")

_SHORT_TIMEOUT_S = 10.0
# The hub counts requests in windows of five minutes, for a whole office that shares an address.
_LONGEST_WAIT_S = 600
_MOST_WAITS = 5
_UNSTATED_WAIT_S = 15
# As in: "api";r=0;t=55. No request remains, and the count starts again in 55 s.
_LIMIT_REACHED = re.compile(r"\br\s*=\s*0\s*;\s*t\s*=\s*([0-9]{1,9})\b")


class RefusedError(DownloadError):
    """The host answered with a status that another try would not change."""

    def __init__(self, url: str, response: httpx2.Response, is_model: bool) -> None:
        self.host, self.cause = response.url.host, http.describe_status(response)
        happened = (
            tr("{host} refused to send this model ({cause}).", host=self.host, cause=self.cause)
            if is_model
            else tr("{host} refused the request ({cause}).", host=self.host, cause=self.cause)
        )
        remedy = _ask_it(self.host)
        if is_model:
            remedy = " ".join([tr("Choose another model, or add a file from a disk."), remedy])
        super().__init__(_with_redirect(happened, url, self.host), remedy)


class BusyError(DownloadError):
    """The host asks for a wait before the next request."""

    def __init__(self, host: str, wait_s: float) -> None:
        super().__init__(
            tr(
                "{host} is busy, and asks Hearthside to wait for {time}.",
                host=host,
                time=formatting.duration(wait_s),
            ),
            tr("Try again later. If it goes on, ask your IT department for the offline edition."),
        )
        self.wait_s = wait_s


class ServerFaultError(http.NetworkError):
    """The host, or a proxy in front of it, answered with a fault of its own."""


@contextmanager
def get(
    url: str,
    byte_range: str | None = None,
    timeout: float = _SHORT_TIMEOUT_S,
    *,
    is_model: bool = False,
    interrupter: http.Interrupter | None = None,
) -> Iterator[httpx2.Response]:
    """Gives a successful response. A `NetworkError` is a failure that another try may mend."""
    headers = {"Range": byte_range} if byte_range else {}
    try:
        with http.request(
            url, headers, timeout, follow_redirects=True, interrupter=interrupter
        ) as response:
            status, host = response.status_code, response.url.host
            wait_s = _stated_wait_s(response.headers) if status in (429, 503) else None
            if wait_s or status == 429:
                raise BusyError(host, wait_s or _UNSTATED_WAIT_S)
            if status >= 500 or status == 408:
                raise ServerFaultError(http.describe_status(response), host)
            if not response.is_success:
                raise RefusedError(url, response, is_model)
            if is_model and http.media_type(response) == "text/html":
                raise _web_page(url, host)
            yield response
    except http.BlockedError as error:
        raise unreachable(url, error) from error


@contextmanager
def get_once(url: str, byte_range: str | None = None) -> Iterator[httpx2.Response]:
    """Gives the response to a short request, or raises `DownloadError` with no second try."""
    try:
        with get(url, byte_range) as response:
            yield response
    except http.NetworkError as error:
        raise unreachable(url, error) from error


def read_start(url: str, most_bytes: int, ranged: bool = True) -> bytes:
    """Returns the first bytes at an address. With `ranged`, the server is asked for only those."""
    with get_once(url, f"bytes=0-{most_bytes - 1}" if ranged else None) as response:
        return http.read_at_most(response, most_bytes)


def when_not_busy(attempt: Callable[[], Result], tracker: ProgressTracker) -> Result:
    """Calls `attempt`, and again after each wait that the host asks for, up to a limit."""
    for _ in range(_MOST_WAITS):
        tracker.check()
        try:
            return attempt()
        except BusyError as busy:
            if busy.wait_s > _LONGEST_WAIT_S:
                raise
            tracker.wait("waiting for host", busy.wait_s)
    return attempt()


def unreachable(url: str, error: http.NetworkError) -> DownloadError:
    """Words a failure to get any of what is at `url`."""
    host = error.host or url
    happened = tr("{host} could not be reached ({cause}).", host=host, cause=error)
    remedy = _ask_it(host)
    if not isinstance(error, http.BlockedError):
        remedy = " ".join([tr("Check the connection and try again."), remedy])
    return DownloadError(_with_redirect(happened, url, error.host), remedy)


def _web_page(url: str, host: str) -> DownloadError:
    happened = tr(
        "{host} answered with a web page in place of the model, probably your network's sign-in"
        " page or filter.",
        host=host,
    )
    remedy = " ".join([tr("Sign in to the network and try again."), _ask_it(host)])
    return DownloadError(_with_redirect(happened, url, host), remedy)


def _ask_it(host: str) -> str:
    return tr(
        "You can ask your IT department to allow {host}, or for Hearthside's offline edition,"
        " which comes with a model.",
        host=host,
    )


def _with_redirect(happened: str, url: str, host: str) -> str:
    """Says how the request came to `host`, if that is not the one that was asked."""
    if not host or (asked := httpx2.URL(url).host) == host:
        return happened
    redirect = tr("{asked} sent the request on to {host}.", asked=asked, host=host)
    return f"{happened} {redirect}"


def _stated_wait_s(headers: httpx2.Headers) -> float | None:
    """Reads the wait from RateLimit or Retry-After, with a second more since both are rounded."""
    if found := _LIMIT_REACHED.search(headers.get("RateLimit", "")):
        return int(found[1]) + 1
    retry_after = headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]{1,9}", retry_after):
        return int(retry_after) + 1
    with suppress(ValueError, TypeError, OverflowError):
        # Against the server's own date, since this computer's clock may be wrong.
        wait = parsedate_to_datetime(retry_after) - parsedate_to_datetime(headers.get("Date", ""))
        return max(0, wait.total_seconds()) + 1
    return None
