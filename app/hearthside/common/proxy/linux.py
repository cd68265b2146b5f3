"""Follows the PAC script that `auto_proxy` names, or else GNOME's proxy settings."""

import ipaddress
import os
import re
import subprocess
from contextlib import suppress
from urllib.parse import urlsplit

from hearthside.common.i18n import tr
from hearthside.common.proxy import pac
from hearthside.common.proxy.proxies import DIRECT, Choices, Proxy, ScriptError

_SCHEMA = "org.gnome.system.proxy"


def choices_for(url: str) -> Choices | None:
    """Returns the choices for an address, or None if nothing is set."""
    if script_url := os.environ.get("auto_proxy"):  # noqa: SIM112
        return pac.run(script_url, url)
    settings = _gnome_settings()
    match settings.get("mode"):
        case "auto" if script_url := settings.get("autoconfig-url"):
            return pac.run(script_url, url)
        case "auto":
            raise ScriptError(tr("Hearthside cannot search for a proxy script (WPAD) on Linux"))
        case "manual":
            return _manual_choices(settings, url)
    return None


def _gnome_settings() -> dict[str, str]:
    """Returns the settings by names such as "mode" and "http.host", or none without a desktop."""
    if not os.environ.get("XDG_CURRENT_DESKTOP"):
        return {}
    command = ["gsettings", "list-recursively", _SCHEMA]
    try:
        listed = subprocess.check_output(
            command, stderr=subprocess.DEVNULL, errors="replace", timeout=10
        )
    except (OSError, subprocess.SubprocessError):
        return {}
    lines = re.findall(rf"(?m)^{re.escape(_SCHEMA)}(\S*) (\S+) (.*)$", listed)
    return {f"{part}.{key}".lstrip("."): value.strip("'") for part, key, value in lines}


def _manual_choices(settings: dict[str, str], url: str) -> Choices:
    parts = urlsplit(url)
    exceptions = re.findall(r"'([^']+)'", settings.get("ignore-hosts", ""))
    if any(_covers(exception, parts.hostname or "") for exception in exceptions):
        return DIRECT
    # GNOME uses the HTTP proxy for HTTPS too, unless that has its own.
    for scheme in (parts.scheme, "http"):
        if host := settings.get(f"{scheme}.host"):
            return (Proxy.parse(f"{host.rstrip('/')}:{settings.get(f'{scheme}.port', '')}"),)
    return DIRECT


def _covers(exception: str, host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(exception, strict=False)
    return f".{host}".endswith(f".{exception.lower().lstrip('*.')}")
