"""Provides the compilers and build tools for a target."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from installers import conda
from installers.targets import (
    LINUX,
    MACOS,
    WINDOWS,
    Target,
)
from setup_steps import SetupError, output_of, run

# Later releases of shaderc fail on one of llama.cpp's shaders.
_VULKAN = ("shaderc=2025.3", "libvulkan-headers=1.4.341.0", "spirv-headers")
_COMPILERS = {
    WINDOWS: ("gxx_impl_win-64=14.3.0", *_VULKAN),
    # An old C library, so that the result runs on older distributions than the one that built it.
    LINUX: (
        "gxx_impl_linux-64=14.3.0",
        "sysroot_linux-64=2.28",
        "libvulkan-loader",
        *_VULKAN,
    ),
    # Apple's own compiler, from Xcode.
    MACOS: (),
}
_TRIPLES = {WINDOWS: "x86_64-w64-mingw32-", LINUX: "x86_64-conda-linux-gnu-", MACOS: ""}


class Toolchain:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.packages = ("cmake", "ninja", f"python={target.python_version}", *_COMPILERS[target])
        self.prefix = conda.install(f"tools-{target.name}", self.packages)
        # Where conda puts what is not Python's.
        self.root = self.prefix / "Library" if sys.platform == "win32" else self.prefix
        folders = [self.root / "bin", self.prefix / "bin", self.prefix, os.environ["PATH"]]
        self._path = os.pathsep.join(map(str, folders))
        self._variables = {"PATH": self._path}
        if target is WINDOWS and target.is_native:
            # llama.cpp builds a program to make its shaders, with whatever compiler these name.
            libraries = self.compiler_library("libstdc++-6.dll").parent
            self._variables = {
                "CC": self.binary_tool("gcc").as_posix(),
                "CXX": self.binary_tool("g++").as_posix(),
                "PATH": f"{libraries}{os.pathsep}{self._path}",
            }

    def program(self, name: str) -> Path:
        if found := shutil.which(name, path=self._path):
            return Path(found)
        raise SetupError(f"{name} was not found. Install it, then run the command again.")

    def binary_tool(self, name: str) -> Path:
        """Returns a tool that makes or changes the target's programs, such as gcc or strip."""
        return self.program(_TRIPLES[self.target] + name)

    def compiler_library(self, name: str) -> Path:
        found = output_of(self.binary_tool("g++"), f"-print-file-name={name}").strip()
        candidates = [Path(found), *sorted(self.prefix.rglob(name))]
        return next(path for path in candidates if path.is_absolute()).resolve()

    def run(self, command: Sequence[str | Path], failure: str) -> None:
        program, *arguments = command
        run([self.program(str(program)), *arguments], failure, self._variables)

    def set_library_path(self, files: Sequence[Path], folders: str) -> None:
        """Replaces Linux files' library path. Other users may write to the compiler's default."""
        patchelf = conda.install("patchelf", ["patchelf"]) / "bin/patchelf"
        run([patchelf, "--set-rpath", folders, *files], "patchelf failed.")
