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
from installers import binaries
from installers.targets import HERE, PYTHON_SERIES, Target
from setup_steps import ROOT, SetupError, run, say

PINS = HERE / "packages.txt"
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
        raise SetupError(f"{PINS} does not provide {', '.join(problems)}. Update it.")
    for pattern in _UNUSED:
        _remove(list(site_packages.glob(pattern)))
    _trim_qt(site_packages / "PySide6")
    _copy_hearthside(site_packages)


def pins_for(target: Target) -> dict[str, str]:
    """Returns the pinned versions by name. pip would judge their markers by the building system."""
    lines = PINS.read_text("utf-8").splitlines()
    pins = (Requirement(line) for line in lines if line and not line.startswith("#"))
    return {pin.name: str(pin.specifier).lstrip("=") for pin in pins if _applies(pin, target)}


def unmet(target: Target, requirements: Iterable[str], versions: dict[str, str]) -> list[str]:
    """Lists the requirements that `versions`, by package name, does not meet on this target."""
    have = {canonicalize_name(name): version for name, version in versions.items()}
    have[canonicalize_name("llama-cpp-python")] = native_build.pinned_version()
    missing = set()
    for wanted in map(Requirement, requirements):
        if canonicalize_name(wanted.name) in _LEFT_OUT:
            continue
        version = have.get(canonicalize_name(wanted.name))
        if _applies(wanted, target) and (version is None or version not in wanted.specifier):
            missing.add(f"{wanted.name}{wanted.specifier}")
    return sorted(missing)


def _applies(requirement: Requirement, target: Target) -> bool:
    system = {
        "sys_platform": target.sys_platform,
        "platform_system": target.platform_system,
        "python_version": PYTHON_SERIES,
        "python_full_version": target.python_version,
        "extra": "",
    }
    return requirement.marker is None or requirement.marker.evaluate(system)


def _fetch(target: Target) -> Path:
    key = hashlib.sha256(PINS.read_bytes() + repr(target).encode()).hexdigest()[:8]
    folder, partial = target.work / f"packages-{key}", target.work / "packages-partial"
    if not folder.exists():
        say("Fetching Python packages…")
        shutil.rmtree(partial, ignore_errors=True)
        options = ["--no-deps", "--no-compile", "--only-binary=:all:", f"--target={partial}"]
        options += [f"--python-version={PYTHON_SERIES}"]
        options += [f"--platform={platform}" for platform in target.wheel_platforms]
        pins = [f"{name}=={version}" for name, version in pins_for(target).items()]
        run(
            [sys.executable, "-P", "-m", "pip", "install", *options, *pins],
            "Python packages could not be fetched. Check the internet connection.",
        )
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
