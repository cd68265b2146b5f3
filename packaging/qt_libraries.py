"""The system libraries that Qt needs on Linux, which its wheels leave out."""

import os
import re
import sys
from html import escape

import debian_packages
from setup_steps import VENV, SetupError, output_of, say

_UNPACKED = VENV / "system-libraries"
_CHECKED = VENV / "qt-libraries-checked"
# Without the first, Qt does not load at all. The others are for X11 and for sound.
_QT_PARTS = (
    "lib/libQt6Widgets.so.6",
    "plugins/platforms/libqxcb.so",
    "plugins/multimedia/libffmpegmediaplugin.so",
)
# Where Debian's name for a library's package does not follow from the library's own.
_IRREGULAR_NAMES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libgcc_s.so.1": "libgcc-s1",
    "libbz2.so.1": "libbz2-1.0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libbrotlidec.so.1": "libbrotli1",
    "libz.so.1": "zlib1g",
}
# libpulse looks for its private library only where Debian would have installed it.
_LIBRARY_FOLDERS = ("**/lib/*-linux-*", "**/lib/*-linux-*/pulseaudio")
_FONT_SETTINGS = (
    "<fontconfig><dir>{0}/usr/share/fonts</dir><cachedir>{0}/font-cache</cachedir></fontconfig>"
)


def prepare() -> dict[str, str]:
    """Fetch what is missing, and return the variables that make Qt find it."""
    if sys.platform != "linux":
        return {}
    ready = VENV / "ready"
    if not _CHECKED.exists() or _CHECKED.stat().st_mtime < ready.stat().st_mtime:
        _fetch_missing()
    return _variables()


def package_for(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _IRREGULAR_NAMES.get(library, name + "-" * name[-1].isdigit() + version)


def _fetch_missing() -> None:
    missing = _missing(*_QT_PARTS)
    if missing and debian_packages.is_available():
        say(f"Fetching {len(missing)} system libraries for the window, into {_UNPACKED}…")
        try:
            debian_packages.unpack(sorted(set(map(package_for, missing))), _UNPACKED)
        except SetupError as error:
            say(str(error))
        missing = _missing(*_QT_PARTS)
    if not missing:
        _CHECKED.touch()
        return
    advice = f"Install the packages that provide these libraries: {' '.join(missing)}"
    if _missing(_QT_PARTS[0]):
        raise SetupError(f"The window cannot start. {advice}")
    say(f"The window may not open on X11, or play or read recordings. {advice}")


def _missing(*parts: str) -> list[str]:
    files = [file for part in parts for file in VENV.glob(f"lib/*/site-packages/PySide6/Qt/{part}")]
    report = output_of("ldd", *files, variables=_variables())
    return sorted(set(re.findall(r"(\S+) => not found", report)))


def _variables() -> dict[str, str]:
    found = (each for pattern in _LIBRARY_FOLDERS for each in _UNPACKED.glob(pattern))
    folders = [str(folder) for folder in found if folder.is_dir()]
    if not folders:
        return {}
    search = filter(None, [os.environ.get("LD_LIBRARY_PATH"), *folders])
    variables = {"LD_LIBRARY_PATH": os.pathsep.join(search)}
    # These came along only if the system has none of its own.
    if (_UNPACKED / "etc/fonts/fonts.conf").exists():
        settings = _UNPACKED / "fonts.conf"
        settings.write_text(_FONT_SETTINGS.format(escape(str(_UNPACKED))), "utf-8")
        variables["FONTCONFIG_FILE"] = str(settings)
    if (keyboards := _UNPACKED / "usr/share/X11/xkb").exists():
        variables["XKB_CONFIG_ROOT"] = str(keyboards)
    return variables
