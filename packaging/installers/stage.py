"""Assembles the installed folder, which every installer wraps."""

import json
import re
import shutil
from pathlib import Path

from hearthside import __version__
from hearthside.config import installation
from installers import binaries, bytecode, engine, interpreter, launcher, notices, python_packages
from installers.targets import MACOS, WINDOWS, Target
from installers.toolchain import Toolchain
from setup_steps import SetupError, say

_ON_EVERY_WINDOWS = (
    "api-ms-win-.* advapi32 authz avrt bcrypt bcryptprimitives cfgmgr32 comctl32 comdlg32 crypt32"
    " d3d9 d3d11 d3d12 dbghelp dnsapi dwmapi dwrite dxgi dxva2 gdi32 imagehlp imm32 iphlpapi"
    " kernel32 mpr msvcrt ncrypt netapi32 ntdll ole32 oleaut32 pdh powrprof propsys psapi rpcrt4"
    " secur32 setupapi shell32 shlwapi user32 userenv uiautomationcore uxtheme version winhttp"
    " winmm winspool wintrust ws2_32 wsock32 wtsapi32"
)
# Without these, only the GPU is lost, or on an N edition recordings and dictation.
_ON_MOST_WINDOWS = "vulkan-1 mf mfplat mfreadwrite"
_WINDOWS_LIBRARIES = "|".join(f"{_ON_EVERY_WINDOWS} {_ON_MOST_WINDOWS}".split())
# On Linux, the package's dependencies are worked out from what is missing.
_MAY_BE_MISSING = {
    WINDOWS: re.compile(rf"({_WINDOWS_LIBRARIES})\.(dll|drv)", re.I),
    MACOS: re.compile(r"/(usr/lib|System/Library)/.*"),
}


def build(target: Target, updates: str | None) -> Path:
    """Assembles the program and returns the folder that holds Python: on macOS, Resources."""
    tools = Toolchain(target)
    libraries = engine.build(tools)
    say("Putting the installed folder together…")
    stage = target.work / "stage"
    shutil.rmtree(stage, ignore_errors=True)
    folder = stage / ("Hearthside.app/Contents/Resources" if target is MACOS else "hearthside")
    python_libraries = interpreter.install(target, folder)
    python_packages.install(target, folder / target.site_packages)
    engine.install(tools, libraries, folder / target.site_packages)
    launcher.build(tools, folder)
    notices.write(tools, folder, python_libraries)
    record = {"version": __version__, "updates": updates}
    (folder / installation.FILE).write_text(json.dumps(record), "utf-8")
    bytecode.build(tools, folder)
    if target in _MAY_BE_MISSING:
        _require_complete(target, stage)
    return folder


def _require_complete(target: Target, stage: Path) -> None:
    """Stops the build if a needed library is neither in the folder nor part of the system."""
    missing = [
        f"{name} (for {files[0].name})"
        for name, files in binaries.needed_from_system(stage).items()
        if not _MAY_BE_MISSING[target].fullmatch(name)
    ]
    if missing:
        raise SetupError(f"The installed folder lacks {', '.join(missing)}. Add each to it.")
