"""Builds the program that users start. It embeds Python, so the system shows our name and icon."""

from pathlib import Path

from hearthside import __version__
from installers import icons, interpreter
from installers.targets import HERE, LINUX, OLDEST_MACOS, WINDOWS
from installers.toolchain import Toolchain

_FAILURE = "The launcher could not be built."
_RESOURCES = """
1 ICON "{icon}"
1 24 "{manifest}"
1 VERSIONINFO FILEVERSION {numbers} PRODUCTVERSION {numbers} FILEOS 4 FILETYPE 1
BEGIN
  BLOCK "StringFileInfo" BEGIN BLOCK "040904b0" BEGIN
    VALUE "FileDescription", "Hearthside"
    VALUE "ProductName", "Hearthside"
    VALUE "OriginalFilename", "Hearthside.exe"
    VALUE "FileVersion", "{version}"
    VALUE "ProductVersion", "{version}"
  END END
  BLOCK "VarFileInfo" BEGIN VALUE "Translation", 0x409, 1200 END
END
"""


def build(tools: Toolchain, folder: Path) -> None:
    """Compiles the launcher for the Python that is in `folder`."""
    target = tools.target
    common: list[str | Path] = ["-O2", "-Wall", "-I", interpreter.headers(target)]
    common += [HERE / "launcher.c", interpreter.library(target)]
    if target is WINDOWS:
        common += [_resources(tools), "-municode", "-s", "-DMS_WIN64", "-static-libgcc"]
        # A prompt prefers .com to .exe, so "hearthside" there is the one with a console.
        for name, kind in (("Hearthside.exe", "-mwindows"), ("hearthside.com", "-mconsole")):
            tools.run([tools.binary_tool("gcc"), *common, kind, "-o", folder / name], _FAILURE)
    elif target is LINUX:
        program = folder / "hearthside"
        tools.run([tools.binary_tool("gcc"), *common, "-s", "-o", program], _FAILURE)
        tools.set_library_path([program], "$ORIGIN/lib")
    else:
        program = folder.with_name("MacOS") / "Hearthside"
        program.parent.mkdir()
        common += ["-arch", "arm64", f"-mmacosx-version-min={OLDEST_MACOS}.0", "-o", program]
        tools.run(["clang", *common, "-Wl,-rpath,@executable_path/../Resources/lib"], _FAILURE)


def _resources(tools: Toolchain) -> Path:
    script, compiled = tools.target.work / "launcher.rc", tools.target.work / "launcher-resources.o"
    text = _RESOURCES.format(
        icon=icons.save(tools.target.work / "hearthside.ico").as_posix(),
        manifest=(HERE / "windows.manifest").as_posix(),
        numbers=f"{__version__.replace('.', ',')},0",
        version=__version__,
    )
    script.write_text(text, "utf-8")
    tools.run([tools.binary_tool("windres"), "--codepage=65001", script, compiled], _FAILURE)
    return compiled
