"""Installs Python itself: its library, the standard modules, and only what those need."""

import shutil
from pathlib import Path

from installers import binaries, conda
from installers.targets import LINUX, MACOS, PYTHON_SERIES, WINDOWS, Target

# Among them readline, which is under the GPL.
_UNUSED = shutil.ignore_patterns(
    *("site-packages", "__pycache__", "config-*", "test", "tests", "_test*", "xx*", "_xx*"),
    *("ensurepip", "venv", "distutils", "lib2to3", "pydoc_data", "idlelib", "turtle*", "msilib"),
    *("tkinter", "_tkinter*", "curses", "_curses*", "readline*", "_crypt*", "nis.*", "_msi*"),
    *("_ctypes_test*", "_dbm*", "_gdbm*", "_sysconfigdata*conda*", "*.orig", "*.pdb", "*.ico"),
)
_LIBRARY = {
    WINDOWS: f"python{PYTHON_SERIES.replace('.', '')}.dll",
    LINUX: f"lib/libpython{PYTHON_SERIES}.so.1.0",
    MACOS: f"lib/libpython{PYTHON_SERIES}.dylib",
}
# For the packages: the stable interface's library, and Microsoft's C and C++ libraries, which a
# PC may lack. Windows ignores this copy of ucrtbase.dll, but Wine's own is incomplete.
_ALSO_ON_WINDOWS = ("python3.dll", "vcruntime140.dll", "vcruntime140_1.dll", "ucrtbase.dll")
_CXX_ON_WINDOWS = ("msvcp140.dll", "msvcp140_1.dll", "msvcp140_2.dll", "msvcp140_atomic_wait.dll")
# The graphics driver is loaded into the same process, and needs the system's.
_LEFT_TO_THE_SYSTEM = ("libstdc++", "libgcc_s")


def fetch(target: Target) -> Path:
    # OpenSSL looks for its settings under this prefix, so only an administrator may write there.
    options = ["--platform", target.conda_platform, "--relocate-prefix", "/opt/hearthside"]
    return conda.install(
        f"python-{target.name}", [f"python={target.python_version}"], *options, "--no-pyc"
    )


def library(target: Target) -> Path:
    return fetch(target) / _LIBRARY[target]


def headers(target: Target) -> Path:
    return fetch(target) / ("include" if target is WINDOWS else f"include/python{PYTHON_SERIES}")


def install(target: Target, folder: Path) -> set[Path]:
    """Copies Python into the folder. Returns the copied libraries, whose licences must go along."""
    prefix = fetch(target)
    for part in (target.standard_library, *["DLLs"] * (target is WINDOWS)):
        shutil.copytree(prefix / part, folder / part, ignore=_UNUSED)
    copied = {library(target)}
    if target is WINDOWS:
        copied |= {prefix / name for name in (*_ALSO_ON_WINDOWS, *_CXX_ON_WINDOWS)}
        candidates, beside = [*prefix.glob("*.dll"), *prefix.glob("Library/bin/*.dll")], folder
    else:
        candidates, beside = list(prefix.glob("lib/lib*")), folder / "lib"
    offered = (
        each for each in candidates if not each.name.startswith((*_LEFT_TO_THE_SYSTEM, "api-ms"))
    )
    copied |= binaries.needed_by(
        [*copied, *binaries.binaries_in(folder)], binaries.by_name(offered)
    )
    for file in copied:
        shutil.copy(file, beside / file.name)
    return copied
