"""Fetches and runs a proxy auto-config (PAC) script with pacparser, for Linux and macOS.

That happens in a child process: the script is foreign code that may never end, and pacparser holds
the interpreter's lock while the script looks names up.
"""

import socket
import ssl
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

from hearthside import __version__
from hearthside.common.proxy.proxies import DIRECT, Choices, Proxy, ScriptError

_TIME_LIMIT_S = 20.0
_FETCH_TIMEOUT_S = 5.0
_LARGEST_SCRIPT = 4 * 2**20
_SCHEMES = {"PROXY": "http", "HTTP": "http", "HTTPS": "https"}
_SCHEMES |= dict.fromkeys(("SOCKS", "SOCKS4", "SOCKS5"), "socks")


def run(script_url: str, url: str) -> Choices:
    """Returns what the script at `script_url` chooses for `url`, or raises `ScriptError`."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            # Not as arguments, which other users can see.
            input=f"{script_url}\n{url}",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIME_LIMIT_S,
        )
        if child.returncode:
            raise ValueError(child.stderr.strip().rpartition("\n")[2][:200])
        return _parse(child.stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise ScriptError.at(script_url) from error


def _parse(answer: str) -> Choices:
    """Reads an answer such as "PROXY a:8080; DIRECT". Like a browser, it skips a bad entry."""
    choices: list[Proxy | None] = []
    for entry in answer.split(";"):
        match entry.split():
            case [kind] if kind.upper() == "DIRECT":
                choices.append(None)
            case [kind, address] if kind.upper() in _SCHEMES:
                with suppress(ValueError):
                    choices.append(Proxy.parse(address, _SCHEMES[kind.upper()]))
    if answer.strip() and not choices:
        raise ValueError(f"it answered {answer[:80]!r}")
    return tuple(choices) or DIRECT


def _fetch(script_url: str) -> str:
    import truststore

    tls = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    opener = build_opener(ProxyHandler({}), tls)
    opener.addheaders = [("User-Agent", f"hearthside/{__version__}")]
    with opener.open(script_url, timeout=_FETCH_TIMEOUT_S) as response:
        script: bytes = response.read(_LARGEST_SCRIPT + 1)
    if len(script) > _LARGEST_SCRIPT:
        raise ValueError("the script is too large")
    # Only comments hold other letters than ASCII's, and they come in any encoding.
    return script.decode("utf-8-sig", "replace")


def _own_address(script_url: str) -> str:
    """Returns this computer's address on the script's network. No packet is sent to find it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((urlsplit(script_url).hostname, 80))
        return str(probe.getsockname()[0])


def _main() -> None:
    import pacparser

    script_url, _, url = sys.stdin.buffer.read().decode().partition("\n")
    script = _fetch(script_url)
    pacparser.init()
    if urlsplit(script_url).hostname:
        # pacparser would look up the computer's own name, which on Debian gives 127.0.1.1.
        with suppress(OSError):
            pacparser.setmyip(_own_address(script_url))
    pacparser.parse_pac_string(script)
    print(pacparser.find_proxy(url, urlsplit(url).hostname))


if __name__ == "__main__":
    _main()
