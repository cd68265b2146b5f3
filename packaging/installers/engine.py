"""Builds llama.cpp for other people's computers: every kind of processor, and any maker's GPU."""

import hashlib
import os
import re
import shutil
import sys
from pathlib import Path

import native_build
from installers.targets import LINUX, MACOS, OLDEST_MACOS, WINDOWS
from installers.toolchain import Toolchain
from setup_steps import say

_UNUSED = ("COMMON", "TESTS", "TOOLS", "EXAMPLES", "SERVER", "APP")
_EVERYWHERE = {
    "CMAKE_BUILD_TYPE": "Release",
    "BUILD_SHARED_LIBS": "ON",
    # One file for each library, with no chain of links to copy.
    "CMAKE_PLATFORM_NO_VERSIONED_SONAME": "ON",
    "GGML_NATIVE": "OFF",
    "GGML_CCACHE": "OFF",
    "LLAMA_OPENSSL": "OFF",
    **{f"LLAMA_BUILD_{part}": "OFF" for part in _UNUSED},
}
_ON_X86 = {"GGML_BACKEND_DL": "ON", "GGML_CPU_ALL_VARIANTS": "ON", "GGML_VULKAN": "ON"}
# The system's C++ library may be older than the compiler's.
_OWN_CXX_LIBRARY = "-static-libstdc++ -Wl,--exclude-libs,ALL"
# GCC does not align the stack for AVX on Windows, and then spills registers as if it had.
_UNALIGNED_MOVES = "-Wa,-muse-unaligned-vector-move"
_SETTINGS = {
    WINDOWS: {
        **_ON_X86,
        "GGML_OPENMP": "OFF",
        "CMAKE_C_FLAGS": _UNALIGNED_MOVES,
        "CMAKE_CXX_FLAGS": _UNALIGNED_MOVES,
    },
    LINUX: {
        **_ON_X86,
        "CMAKE_SHARED_LINKER_FLAGS": _OWN_CXX_LIBRARY,
        "CMAKE_MODULE_LINKER_FLAGS": _OWN_CXX_LIBRARY,
        "CMAKE_BUILD_WITH_INSTALL_RPATH": "ON",
        "CMAKE_INSTALL_RPATH": "$ORIGIN",
    },
    MACOS: {
        "GGML_METAL": "ON",
        "GGML_METAL_EMBED_LIBRARY": "ON",
        "GGML_OPENMP": "OFF",
        "CMAKE_OSX_ARCHITECTURES": "arm64",
        "CMAKE_OSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS}.0",
        "CMAKE_BUILD_WITH_INSTALL_RPATH": "ON",
        "CMAKE_INSTALL_RPATH": "@loader_path",
    },
}
_COMPILER_LIBRARIES = {
    WINDOWS: ("libstdc++-6.dll", "libgcc_s_seh-1.dll"),
    LINUX: ("libgomp.so.1",),
    MACOS: (),
}


def source() -> Path:
    return native_build.patched_source_folder(Path(sys.executable))


def install(tools: Toolchain, libraries: Path, site_packages: Path) -> None:
    """Installs the Python bindings, with the libraries where they look for them."""
    package = site_packages / "llama_cpp"
    shutil.copytree(source() / "llama_cpp", package, ignore=shutil.ignore_patterns("server"))
    folder = package / "lib"
    folder.mkdir()
    for library in sorted(libraries.iterdir()):
        if library.suffix in (".dll", ".so", ".dylib"):
            # Out of llama.cpp's own search: the app loads it once the driver has passed a trial.
            copy = folder / ("gpu" if "vulkan" in library.name else "") / library.name
            copy.parent.mkdir(exist_ok=True)
            shutil.copy(library, copy)
    for name in _COMPILER_LIBRARIES[tools.target]:
        shutil.copy(tools.compiler_library(name), folder / name)
    if tools.target is not MACOS:
        files = [path for path in folder.rglob("*") if path.is_file()]
        tools.run([tools.binary_tool("strip"), "--strip-unneeded", *files], "Stripping failed.")
        if tools.target is LINUX:
            tools.set_library_path(files, "$ORIGIN")


def build(tools: Toolchain) -> Path:
    """Builds the libraries and returns their folder. A build that was stopped resumes."""
    settings = {**_EVERYWHERE, **_SETTINGS[tools.target]}
    key = repr([source().name, tools.packages, settings])
    folder = tools.target.work / f"llama-{hashlib.sha256(key.encode()).hexdigest()[:8]}"
    if not (folder / "complete").exists():
        say("Building llama.cpp. This takes about a quarter of an hour on two cores…")
        folder.mkdir(exist_ok=True)
        settings |= _tool_settings(tools, folder)
        flags = [f"-D{name}={value}" for name, value in settings.items()]
        failure = f"llama.cpp could not be built for {tools.target.name}."
        tree = source() / "vendor/llama.cpp"
        tools.run(["cmake", "-G", "Ninja", "-S", tree, "-B", folder, *flags], failure)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count())
        tools.run(["cmake", "--build", folder, "--parallel", jobs], failure)
        (folder / "complete").touch()
    return folder / "bin"


def _tool_settings(tools: Toolchain, folder: Path) -> dict[str, str]:
    if tools.target is MACOS:
        return {}
    paths = {
        "CMAKE_C_COMPILER": tools.binary_tool("gcc"),
        "CMAKE_CXX_COMPILER": tools.binary_tool("g++"),
        "CMAKE_PREFIX_PATH": tools.root,
        "Vulkan_INCLUDE_DIR": tools.root / "include",
        "Vulkan_GLSLC_EXECUTABLE": tools.program("glslc"),
        "Vulkan_LIBRARY": tools.root / "lib/libvulkan.so",
    }
    if tools.target is WINDOWS:
        paths["Vulkan_LIBRARY"] = _vulkan_import_library(tools, folder)
    settings = {name: path.as_posix() for name, path in paths.items()}
    if not tools.target.is_native:
        settings |= {"CMAKE_SYSTEM_NAME": "Windows", "CMAKE_SYSTEM_PROCESSOR": "AMD64"}
    return settings


def _vulkan_import_library(tools: Toolchain, folder: Path) -> Path:
    """Makes an import library for vulkan-1.dll, which itself comes with the graphics driver."""
    header = (tools.root / "include/vulkan/vulkan_core.h").read_text("utf-8")
    names = sorted(set(re.findall(r"VKAPI_CALL (vk\w+)\(", header)))
    definition, library = folder / "vulkan-1.def", folder / "libvulkan-1.a"
    definition.write_text("\n".join(["LIBRARY vulkan-1.dll", "EXPORTS", *names, ""]), "utf-8")
    tools.run(
        [tools.binary_tool("dlltool"), "--input-def", definition, "--output-lib", library],
        "Vulkan's import library could not be made.",
    )
    return library
