"""Calls the functions of ggml that the Python bindings leave out.

It does not import the bindings, because that is slow.
"""

import ctypes
import os
import sys
from pathlib import Path

_GPU, _INTEGRATED_GPU = 1, 2
_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")


def native_path(path: Path) -> bytes:
    """Encode a path for llama.cpp.

    The result is UTF-8 on Windows too, which is what llama.cpp expects there.
    """
    return os.fsencode(path)


class Library:
    """ggml's shared libraries, whose functions are called by name."""

    def __init__(self, folder: Path) -> None:
        # Load both, because Windows does not look up a symbol in a library's dependencies.
        self._parts = [_load(folder, name) for name in ("ggml", "ggml-base")]

    def call(self, name: str, returns: type | None, *arguments: object) -> int:
        function = next(part for part in self._parts if hasattr(part, name))[name]
        function.restype = returns
        return function(*arguments) or 0

    def text(self, name: str, device: ctypes.c_void_p) -> str:
        address = self.call(name, ctypes.c_void_p, device)
        return ctypes.string_at(address).decode(errors="replace").strip()

    def load_backend(self, module: Path) -> None:
        self.call("ggml_backend_load", ctypes.c_void_p, native_path(module))

    def devices(self) -> dict[str, ctypes.c_void_p]:
        handles = [
            ctypes.c_void_p(self.call("ggml_backend_dev_get", ctypes.c_void_p, ctypes.c_size_t(at)))
            for at in range(self.call("ggml_backend_dev_count", ctypes.c_size_t))
        ]
        return {self.text("ggml_backend_dev_name", handle): handle for handle in handles}

    def is_gpu(self, device: ctypes.c_void_p) -> bool:
        return self.call("ggml_backend_dev_type", ctypes.c_int, device) in (_GPU, _INTEGRATED_GPU)

    def is_integrated(self, device: ctypes.c_void_p) -> bool:
        return self.call("ggml_backend_dev_type", ctypes.c_int, device) == _INTEGRATED_GPU


def _load(folder: Path, name: str) -> ctypes.CDLL:
    # Microsoft's compiler and MinGW leave out the "lib" prefix.
    prefixed = folder / f"lib{name}{_SUFFIX}"
    return ctypes.CDLL(str(prefixed if prefixed.exists() else folder / f"{name}{_SUFFIX}"))
