"""Installs Hearthside and the packages that it needs, without the parts that it never loads."""

import hashlib
import shutil
import sys
import tomllib
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import native_build
from installers import binaries, wheels
from installers.targets import Target
from setup_steps import ROOT, SetupError, say

# huggingface-hub requires it, but loads it only for its own downloads, which Hearthside never uses.
_LEFT_OUT = ("hf-xet",)
_QT_MODULES = (
    "QtCore",
    "QtGui",
    "QtMultimedia",
    "QtNetwork",
    "QtPrintSupport",
    "QtSvg",
    "QtWidgets",
)
_QT_PLUGINS = (
    *("platforms/*qwindows*", "platforms/*qcocoa*", "platforms/*qxcb*", "platforms/*qoffscreen*"),
    *("platforms/*qwayland-generic*", "wayland-shell-integration/*xdg-shell*"),
    *("wayland-decoration-client/*", "platformthemes/*xdgdesktopportal*"),
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    *("imageformats/*qsvg*", "imageformats/*qjpeg*", "imageformats/*qico.*", "iconengines/*"),
    "multimedia/*ffmpeg*",
    "styles/*",
    "printsupport/*",
)
_UNUSED = (
    *("bin", "Scripts", "**/*.pyi", "**/*.lib", "**/*.a", "**/*.h", "**/*.pxd", "**/*.pyx"),
    *("numpy/**/tests", "numpy/f2py", "shapely/tests", "cv2/data/*.xml", "cv2/*ffmpeg*.dll"),
    "ctranslate2/converters",
    # For Python 2.
    "olefile/olefile2.py",
    # Its Python module has a whole copy of this library inside.
    *("onnxruntime/capi/libonnxruntime.*", "onnxruntime/capi/onnxruntime.dll"),
    *("onnxruntime/transformers", "onnxruntime/quantization", "onnxruntime/tools"),
)


def install(target: Target, site_packages: Path) -> None:
    shutil.copytree(_fetch(target), site_packages)
    problems = unmet(target, _requirements(site_packages), _versions(site_packages))
    if problems:
        raise SetupError(f"{wheels.PINS} does not provide {', '.join(problems)}. Update it.")
    for pattern in _UNUSED:
        _remove(list(site_packages.glob(pattern)))
    _trim_qt(site_packages / "PySide6")
    _copy_hearthside(site_packages)


def unmet(target: Target, requirements: Iterable[str], versions: dict[str, str]) -> list[str]:
    """Lists the requirements that `versions`, by package name, does not meet on this target."""
    have = {canonicalize_name(name): version for name, version in versions.items()}
    have[canonicalize_name("llama-cpp-python")] = native_build.pinned_version()
    missing = set()
    for wanted in map(Requirement, requirements):
        if canonicalize_name(wanted.name) in _LEFT_OUT:
            continue
        version = have.get(canonicalize_name(wanted.name))
        if wheels.applies(wanted, target) and (version is None or version not in wanted.specifier):
            missing.add(f"{wanted.name}{wanted.specifier}")
    return sorted(missing)


def _fetch(target: Target) -> Path:
    key = hashlib.sha256(repr([wheels.hashed_requirements(target), target]).encode()).hexdigest()[
        :8
    ]
    folder, partial = target.work / f"packages-{key}", target.work / "packages-partial"
    if not folder.exists():
        say("Fetching Python packages…")
        shutil.rmtree(partial, ignore_errors=True)
        wheels.install(target, partial)
        partial.replace(folder)
    return folder


def _requirements(site_packages: Path) -> list[str]:
    found = distributions(path=[str(site_packages)])
    bindings = native_build.source_folder(Path(sys.executable))
    return [
        *_project(ROOT)["project"]["dependencies"],
        *_project(bindings)["project"]["dependencies"],
        *(wanted for package in found for wanted in package.requires or ()),
    ]


def _versions(site_packages: Path) -> dict[str, str]:
    return {each.name: each.version for each in distributions(path=[str(site_packages)])}


def _project(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))


def _copy_hearthside(site_packages: Path) -> None:
    for package, source in _project(ROOT)["tool"]["setuptools"]["package-dir"].items():
        shutil.copytree(
            ROOT / source,
            site_packages.joinpath(*package.split(".")),
            ignore=shutil.ignore_patterns("__pycache__", "*.gguf"),
        )


def _trim_qt(folder: Path) -> None:
    """Keeps a few modules, the plugins that a desktop needs, and whatever those are linked to."""
    wanted = [file for name in _QT_MODULES for file in folder.glob(f"{name}.*")]
    wanted += [file for pattern in _QT_PLUGINS for file in folder.glob(f"**/plugins/{pattern}")]
    # Microsoft's libraries are beside the program already, in a version that suits every package.
    own = (file for file in binaries.binaries_in(folder) if "140" not in file.name)
    kept = {*wanted, *binaries.needed_by(wanted, binaries.by_name(own))}
    frameworks = {part for file in kept for part in file.parents if part.suffix == ".framework"}
    kept |= {file for framework in frameworks for file in framework.rglob("*")}
    kept |= {*folder.glob("*.py"), *folder.glob("support/*.py")}
    for ours in (ROOT / "assets").glob("hearthside_*.qm"):
        # Qt's own texts, in each language that the window has.
        kept |= {*folder.glob(f"**/translations/{ours.name.replace('hearthside', 'qtbase')}")}
    _remove([file for file in folder.rglob("*") if file.is_file() and file not in kept])
    _remove(list(folder.with_name("shiboken6").glob("*140*.dll")))
    for inner in sorted(folder.rglob("*"), reverse=True):
        if inner.is_dir() and not any(inner.iterdir()):
            inner.rmdir()


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
