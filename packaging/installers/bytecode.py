"""Compiles the installed folder's modules ahead of their use."""

import zipfile
from collections.abc import Sequence
from pathlib import Path

from installers.targets import PYTHON_SERIES, WINDOWS
from installers.toolchain import Toolchain

# Python itself looks here first for the standard library.
_STANDARD_ARCHIVE = f"python{PYTHON_SERIES.replace('.', '')}.zip"
_OWN_ARCHIVE = "modules.zip"
_SEARCH_THE_ARCHIVE = f'\n__path__.insert(0, __path__[0] + "/{_OWN_ARCHIVE}")\n'
# Qt opens the icons and translations by their paths, so these packages stay real folders.
_DATA_PACKAGES = ("assets", "models")


def build(tools: Toolchain, folder: Path) -> None:
    modules = folder / tools.target.standard_library
    # Unchecked bytecode, since installers change files' dates.
    options: list[str | Path] = ["-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", modules]
    tools.run(["python", "-I", "-m", "compileall", *options, modules], "Compiling failed.")
    if tools.target is WINDOWS:
        # The window imports 450 modules, and Windows is slow to find and open each file.
        archive_package(folder / WINDOWS.site_packages / "hearthside")
        _move_bytecode(modules, folder / _STANDARD_ARCHIVE, except_in=["site-packages"])


def archive_package(package: Path) -> None:
    """Moves a compiled package's modules into one file. Their source stays, for tracebacks."""
    for compiled in package.glob("__pycache__/__init__.*"):
        compiled.unlink()
    with (package / "__init__.py").open("a", encoding="utf-8") as source:
        source.write(_SEARCH_THE_ARCHIVE)
    _move_bytecode(package, package / _OWN_ARCHIVE, except_in=_DATA_PACKAGES)


def _move_bytecode(root: Path, archive: Path, except_in: Sequence[str]) -> None:
    caches = (each.relative_to(root) for each in sorted(root.rglob("__pycache__")))
    # Not compressed: the setup program does that better, and each start would pay to undo it.
    with zipfile.ZipFile(archive, "w") as zipped:
        for cache in (each for each in caches if each.parts[0] not in except_in):
            for compiled in sorted((root / cache).iterdir()):
                module = compiled.name.partition(".")[0]
                zipped.write(compiled, cache.with_name(f"{module}.pyc"))
                compiled.unlink()
            (root / cache).rmdir()
