"""Building llama.cpp for the computer at hand, from the source in llama-cpp-python."""

import hashlib
import os
import platform
import re
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path

from setup_steps import ROOT, SetupError, cache_folder, output_of, run, say

_LIBRARY_ONLY = Path(__file__).resolve().with_name("library-only.cmake")
_PATCHES = sorted(Path(__file__).resolve().with_name("patches").glob("*.patch"))
_CRASH_PATCHES = [patch for patch in _PATCHES if "amx" in patch.name]
_PATCH_TOOL = "patch-ng>=1.18"


def pinned_version() -> str:
    pin = re.search(r'"llama-cpp-python==(.+?)"', (ROOT / "pyproject.toml").read_text("utf-8"))
    assert pin
    return pin[1]


def source_archive(python: Path) -> Path:
    archive = cache_folder() / f"llama_cpp_python-{pinned_version()}.tar.gz"
    if not archive.exists():
        with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
            options = ["--no-deps", "--no-binary", "llama-cpp-python", "--dest", scratch]
            run(
                [
                    python,
                    "-P",
                    "-m",
                    "pip",
                    "download",
                    *options,
                    f"llama-cpp-python=={pinned_version()}",
                ],
                "llama.cpp's source could not be fetched. Check the internet connection.",
            )
            next(Path(scratch).iterdir()).replace(archive)
    return archive


def source_folder(python: Path) -> Path:
    """The source package without the patches for speed. llama.cpp is in its vendor folder."""
    return _kept_source(python, "-plain", _CRASH_PATCHES)


def patched_source_folder(python: Path) -> Path:
    return _kept_source(python, f"-{patches_digest()}", _PATCHES)


def patches_digest() -> str:
    return hashlib.sha256(b"".join(patch.read_bytes() for patch in _PATCHES)).hexdigest()[:12]


def gpu_builds() -> list[tuple[str, str]]:
    """The name and CMake flag of each GPU build for which there is both a toolkit and a device.

    macOS needs none: its ordinary build has Metal.
    """
    builds = []
    if _nvcc() and "GPU " in output_of("nvidia-smi", "-L"):
        builds.append(("CUDA", "-DGGML_CUDA=ON"))
    if sys.platform != "darwin" and shutil.which("glslc") and _has_vulkan_device():
        builds.append(("Vulkan", "-DGGML_VULKAN=ON"))
    return builds


def wheel(python: Path) -> Path:
    """CMAKE_ARGS, if set, replaces the search for a GPU."""
    if chosen := os.environ.get("CMAKE_ARGS"):
        return _build(python, "CMAKE_ARGS", chosen)
    for name, flag in gpu_builds():
        try:
            return _build(python, name, flag)
        except SetupError as error:
            say(f"{error}\nGoing on without {name}.")
    return _build(python, "Metal" if sys.platform == "darwin" else "this processor", "")


def _kept_source(python: Path, suffix: str, patches: Sequence[Path]) -> Path:
    folder = cache_folder() / f"llama_cpp_python-{pinned_version()}{suffix}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _unpack_patched(python, Path(scratch), patches).replace(folder)
    return folder


def _unpack(python: Path, into: Path) -> Path:
    archive = source_archive(python)
    with tarfile.open(archive) as tar:
        # Early releases of Python 3.11 have no filters; later Pythons warn without one.
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(into)
    return into / archive.name.removesuffix(".tar.gz")


def _unpack_patched(python: Path, into: Path, patches: Sequence[Path]) -> Path:
    folder = _unpack(python, into)
    # Windows has no `patch`, and a downloaded copy of the project may come without git.
    run(
        [python, "-P", "-m", "pip", "install", _PATCH_TOOL],
        "A build tool could not be fetched. Check the internet connection.",
    )
    for patch in patches:
        options: list[str | Path] = ["--strip", "1", "--directory", folder / "vendor/llama.cpp"]
        run(
            [python, "-P", "-m", "patch_ng", *options, patch],
            f"{patch.name} does not fit this version of llama.cpp.",
        )
    return folder


def _nvcc() -> str | None:
    return shutil.which("nvcc") or shutil.which("nvcc", path="/usr/local/cuda/bin")


def _has_vulkan_device() -> bool:
    # A software device calls itself a CPU, and is far slower than the real one.
    if summary := output_of("vulkaninfo", "--summary"):
        return bool(re.search("PHYSICAL_DEVICE_TYPE_(DISCRETE|INTEGRATED)_GPU", summary))
    return sys.platform == "win32" or any(Path("/dev/dri").glob("renderD*"))


def _build(python: Path, name: str, flags: str) -> Path:
    # The build uses every instruction that this processor has, so it is for this one alone.
    key = "\n".join([flags, patches_digest(), _processor(), *platform.libc_ver(), sys.platform])
    folder = cache_folder() / f"{pinned_version()}-{hashlib.sha256(key.encode()).hexdigest()[:12]}"
    if not any(folder.glob("*.whl")):
        compilers = (os.environ.get("CXX", "c++"), "g++", "clang++")
        if sys.platform != "win32" and not any(map(shutil.which, compilers)):
            raise SetupError("No C++ compiler was found. Install g++ or clang, and try again.")
        wait = "can take half an hour or more" if "CUDA" in flags else "takes several minutes"
        say(f"Building llama.cpp for {name}. This {wait}…")
        variables = {"CMAKE_ARGS": f"-DLLAVA_BUILD=OFF {flags}".strip()}
        if "CUDA" in flags and (nvcc := _nvcc()):
            variables["CUDACXX"] = os.environ.get("CUDACXX", nvcc)
        lean = f"cmake.define.CMAKE_PROJECT_llama.cpp_INCLUDE={_LIBRARY_ONLY.as_posix()}"
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            # A copy of its own, since the build leaves its libraries in the source.
            source = _unpack_patched(python, Path(scratch), _PATCHES)
            options = ["--no-deps", "--no-cache-dir", "--config-settings", lean, "-w", scratch]
            run(
                [python, "-P", "-m", "pip", "wheel", *options, source],
                f"llama.cpp could not be built for {name}.",
                variables,
            )
            folder.mkdir(exist_ok=True)
            built = next(Path(scratch).glob("*.whl"))
            built.replace(folder / built.name)
    return next(folder.glob("*.whl"))


def _processor() -> str:
    try:
        features = re.search(r"^(flags|Features).*", Path("/proc/cpuinfo").read_text(), re.M)
    except OSError:
        features = None
    return features[0] if features else f"{platform.machine()} {platform.processor()}"
