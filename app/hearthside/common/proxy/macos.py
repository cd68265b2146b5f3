"""Follows the PAC script in macOS's network settings."""

import re
import subprocess

from hearthside.common.proxy import pac
from hearthside.common.proxy.proxies import Choices

_SCUTIL = "/usr/sbin/scutil"


def choices_for(url: str) -> Choices | None:
    """Returns the script's choices, or None if there is no script.

    With Auto Proxy Discovery on, macOS puts the script that WPAD gives into the same setting.
    """
    try:
        listed = subprocess.check_output([_SCUTIL, "--proxy"], errors="replace", timeout=10)
    except (OSError, subprocess.SubprocessError):
        return None
    # Lines that are indented further are about single interfaces.
    settings = dict(re.findall(r"(?m)^  (\w+) : (.*)$", listed))
    script_url = settings.get("ProxyAutoConfigURLString")
    if script_url and settings.get("ProxyAutoConfigEnable") == "1":
        return pac.run(script_url, url)
    return None
