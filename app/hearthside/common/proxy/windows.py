"""Has WinHTTP run the PAC script that the user's Internet settings name, or that WPAD finds."""

import ctypes
import re
from ctypes import POINTER, byref, c_int, c_uint32, c_void_p, c_wchar_p
from functools import cache
from typing import Any

from hearthside import __version__
from hearthside.common.i18n import tr
from hearthside.common.proxy.proxies import DIRECT, Choices, Proxy, ScriptError

_ACCESS_TYPE_NO_PROXY = 1
_AUTOPROXY_AUTO_DETECT, _AUTOPROXY_CONFIG_URL = 1, 2
_DETECT_BY_DHCP_AND_DNS = 3
_ERROR_AUTODETECTION_FAILED = 12180
_TIMEOUT_MS = 10_000
# For the names that ctypes has only on Windows.
_windows_ctypes: Any = ctypes


# Strings that WinHTTP allocates are declared as plain pointers, so that they can be freed.
class _UserConfig(ctypes.Structure):
    """WINHTTP_CURRENT_USER_IE_PROXY_CONFIG."""

    _fields_ = (
        ("auto_detect", c_int),
        ("script_url", c_void_p),
        ("proxy", c_void_p),
        ("bypass", c_void_p),
    )


class _AutoProxyOptions(ctypes.Structure):
    """WINHTTP_AUTOPROXY_OPTIONS."""

    _fields_ = (
        ("flags", c_uint32),
        ("detect_flags", c_uint32),
        ("script_url", c_wchar_p),
        ("reserved_pointer", c_void_p),
        ("reserved", c_uint32),
        # Stays off: it would give the user's login to whichever host offers a script.
        ("log_on_if_challenged", c_int),
    )


class _ProxyInfo(ctypes.Structure):
    """WINHTTP_PROXY_INFO."""

    _fields_ = (("access_type", c_uint32), ("proxies", c_void_p), ("bypass", c_void_p))


def choices_for(url: str) -> Choices | None:
    """Returns the script's choices, or None if there is no script."""
    detects, script_url = _user_settings()
    if not detects and not script_url:
        return None
    options = _AutoProxyOptions()
    if detects:
        options.flags |= _AUTOPROXY_AUTO_DETECT
        options.detect_flags = _DETECT_BY_DHCP_AND_DNS
    if script_url:
        options.flags |= _AUTOPROXY_CONFIG_URL
        options.script_url = script_url
    try:
        listed = _proxies_for(url, options)
        return tuple(map(Proxy.parse, re.findall(r"[^;\s]+", listed))) or DIRECT
    except (OSError, ValueError) as error:
        if script_url:
            raise ScriptError.at(script_url) from error
        # Windows comes with detection on, and most networks have no script.
        if error.args[0] == _ERROR_AUTODETECTION_FAILED:
            return None
        raise ScriptError(tr("the network's proxy script (WPAD) could not be used")) from error


def _user_settings() -> tuple[bool, str]:
    """Returns whether “Automatically detect settings” is on, and the script's address."""
    config = _UserConfig()
    if not _winhttp().WinHttpGetIEProxyConfigForCurrentUser(byref(config)):
        return False, ""
    script_url, _, _ = map(_take, (config.script_url, config.proxy, config.bypass))
    return bool(config.auto_detect), script_url


def _proxies_for(url: str, options: _AutoProxyOptions) -> str:
    """Returns WinHTTP's list of proxies, which is empty for a direct connection."""
    winhttp, info = _winhttp(), _ProxyInfo()
    session = winhttp.WinHttpOpen(f"hearthside/{__version__}", _ACCESS_TYPE_NO_PROXY, None, None, 0)
    if not session:
        raise OSError(_windows_ctypes.get_last_error(), "WinHttpOpen failed")
    try:
        winhttp.WinHttpSetTimeouts(session, *[_TIMEOUT_MS] * 4)
        if not winhttp.WinHttpGetProxyForUrl(session, url, byref(options), byref(info)):
            raise OSError(_windows_ctypes.get_last_error(), "WinHttpGetProxyForUrl failed")
    finally:
        winhttp.WinHttpCloseHandle(session)
    proxies, _ = map(_take, (info.proxies, info.bypass))
    return "" if info.access_type == _ACCESS_TYPE_NO_PROXY else proxies


def _take(pointer: int | None) -> str:
    """Returns a string that WinHTTP allocated, and frees it."""
    if not pointer:
        return ""
    text = ctypes.wstring_at(pointer)
    _windows_ctypes.windll.kernel32.GlobalFree(c_void_p(pointer))
    return text


@cache
def _winhttp() -> ctypes.CDLL:
    winhttp: ctypes.CDLL = _windows_ctypes.WinDLL("winhttp", use_last_error=True)
    winhttp.WinHttpOpen.argtypes = (c_wchar_p, c_uint32, c_wchar_p, c_wchar_p, c_uint32)
    winhttp.WinHttpOpen.restype = c_void_p
    winhttp.WinHttpSetTimeouts.argtypes = (c_void_p, c_int, c_int, c_int, c_int)
    winhttp.WinHttpGetProxyForUrl.argtypes = (
        c_void_p,
        c_wchar_p,
        POINTER(_AutoProxyOptions),
        POINTER(_ProxyInfo),
    )
    winhttp.WinHttpCloseHandle.argtypes = (c_void_p,)
    return winhttp
