"""Chooses the proxies for an address, from the environment and then the system's settings."""

import ipaddress
import logging
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from urllib import request as urllib_request

import httpx2

from hearthside.common.proxy import linux, macos, windows
from hearthside.common.proxy.proxies import DIRECT, Choices, Proxy, ScriptError

_KEPT_S = 300

_log = logging.getLogger(__name__)
_system_choices = {"win32": windows.choices_for, "darwin": macos.choices_for}.get(
    sys.platform, linux.choices_for
)


@dataclass(frozen=True)
class Route:
    choices: Choices
    # Why the system's PAC script had no say, for the message if the request then fails.
    problem: str = ""


def route_for(url: httpx2.URL) -> Route:
    """Returns the ways to an address. It may take seconds, if a script must be found and run."""
    variables = urllib_request.getproxies_environment()
    if urllib_request.proxy_bypass_environment(url.netloc.decode(), variables):  # type: ignore[attr-defined]
        return Route(DIRECT)
    if url.scheme in variables:
        return Route(_fixed_choices(url))
    if _is_loopback(url.host):
        return Route(DIRECT)
    # Like a browser, show a script nothing that TLS would hide from the network.
    path = "/" if url.scheme == "https" else url.raw_path.decode()
    return _system_route(f"{url.scheme}://{url.netloc.decode()}{path}", time.time() // _KEPT_S)


def forget() -> None:
    """Drops the routes that are kept, since the computer may have moved to another network."""
    _system_route.cache_clear()


@lru_cache(maxsize=64)
def _system_route(url: str, period: float) -> Route:
    """Asks the system. `period` is only part of the cache's key, and makes a route expire."""
    try:
        return Route(_system_choices(url) or _fixed_choices(httpx2.URL(url)))
    except ScriptError as error:
        # A laptop that is away from the office cannot fetch the script, and needs no proxy.
        _log.warning("Going on without the proxy script: %s (%s)", error, error.__cause__)
        return Route(_fixed_choices(httpx2.URL(url)), str(error))


def _fixed_choices(url: httpx2.URL) -> Choices:
    """Reads the variables, or else the proxy and exceptions that Windows or macOS has on record."""
    setting = urllib_request.getproxies().get(url.scheme)
    if not setting or urllib_request.proxy_bypass(url.netloc.decode()):
        return DIRECT
    # An https_proxy is often written with "https://" although the proxy itself speaks plain HTTP.
    speaks_tls = url.scheme == "http" and setting.startswith("https://")
    return (Proxy.parse(setting, "https" if speaks_tls else "http"),)


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
