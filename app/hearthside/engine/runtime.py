"""The llama.cpp library itself: starting it, its log, its devices and its quantizer.

Importing this loads native code, so the window leaves it to the worker thread.
"""

import ctypes
import logging
import os
import re
import threading
from collections import deque
from functools import cache
from pathlib import Path

import llama_cpp as llama

from hearthside.engine.devices import Gpu, usable_cores
from hearthside.errors import ModelError

_LOG_ERROR = 4
_DEVICE_GPU, _DEVICE_INTEGRATED_GPU = 1, 2

_log = logging.getLogger(__name__)
_recent_errors: deque[str] = deque(maxlen=20)
_starting = threading.Lock()


def _keep_errors(level: int, text: bytes, _data: object) -> None:
    if level == _LOG_ERROR:
        line = text.decode(errors="replace").strip()
        _recent_errors.append(line)
        _log.error("%s", line)


# Held for good: llama.cpp keeps the pointer.
_log_callback = llama.llama_log_callback(_keep_errors)


def take_error() -> str:
    """llama.cpp's first complaint since the last call, which names the cause."""
    first = _recent_errors[0] if _recent_errors else "no reason was given"
    _recent_errors.clear()
    return re.sub(r"^(\w+: )?(error loading model\w*: )?", "", first).rstrip(".")


def start() -> None:
    with _starting:
        _start_once()


@cache
def _start_once() -> None:
    # With a unified cache, llama.cpp attends through lists of rows, which its fast kernels for one
    # token cannot read. Idle chats are parked, so there are seldom other cells to skip.
    os.environ.setdefault("LLAMA_KV_ROWS_DISABLE", "1")
    llama.llama_log_set(_log_callback, ctypes.c_void_p())
    if not _ggml("ggml_backend_reg_count", ctypes.c_size_t):
        # A build with loadable backends. Given no path, ggml would search the current folder.
        _ggml("ggml_backend_load_all_from_path", None, native_path(_library_folder()))
    llama.llama_backend_init()


def version() -> str:
    return f"llama-cpp-python {llama.__version__}"


def cpu_name() -> str:
    return _text("ggml_backend_dev_description", _device_handles()["CPU"])


def cpu_features() -> list[str]:
    """The vector instructions and options that the CPU backend was built with."""
    start()
    report = llama.llama_print_system_info().decode()
    return re.findall(r"(\w+) = 1\b", report.partition("CPU :")[2])


def gpus() -> list[Gpu]:
    """The best first: cards before integrated ones, then by free memory."""
    found = []
    for name, handle in _device_handles().items():
        kind = _ggml("ggml_backend_dev_type", ctypes.c_int, handle)
        if kind not in (_DEVICE_GPU, _DEVICE_INTEGRATED_GPU):
            continue
        free, total = ctypes.c_size_t(), ctypes.c_size_t()
        _ggml("ggml_backend_dev_memory", None, handle, ctypes.byref(free), ctypes.byref(total))
        description = _text("ggml_backend_dev_description", handle)
        found.append(
            Gpu(name, description, free.value, total.value, kind == _DEVICE_INTEGRATED_GPU)
        )
    return sorted(found, key=lambda gpu: (gpu.integrated, -gpu.free_bytes))


def device_list(gpu: Gpu | None) -> "ctypes.Array[ctypes.c_void_p]":
    """A null-ended list for the model's parameters. Empty keeps all work off the GPU."""
    return (ctypes.c_void_p * 2)(_device_handles()[gpu.name] if gpu else None, None)


def quantize(source: Path, target: Path) -> None:
    """Write a Q4_0 copy of a GGUF file: the type that reads and writes fastest on a CPU."""
    start()
    parameters = llama.llama_model_quantize_default_params()
    parameters.ftype = llama.LLAMA_FTYPE_MOSTLY_Q4_0
    parameters.nthread = usable_cores()
    take_error()
    if llama.llama_model_quantize(
        native_path(source), native_path(target), ctypes.pointer(parameters)
    ):
        raise ModelError(
            f"The model could not be prepared for this computer ({take_error()}).",
            "Check that the disk has room, then try again.",
        )


def native_path(path: Path) -> bytes:
    """UTF-8 on Windows too, which is what llama.cpp expects there."""
    return os.fsencode(path)


def _device_handles() -> dict[str, ctypes.c_void_p]:
    start()
    count = _ggml("ggml_backend_dev_count", ctypes.c_size_t)
    handles = [
        ctypes.c_void_p(_ggml("ggml_backend_dev_get", ctypes.c_void_p, ctypes.c_size_t(index)))
        for index in range(count)
    ]
    return {_text("ggml_backend_dev_name", handle): handle for handle in handles}


def _library_folder() -> Path:
    return Path(os.environ.get("LLAMA_CPP_LIB_PATH") or Path(llama.__file__).parent / "lib")


@cache
def _ggml_libraries() -> list[ctypes.CDLL]:
    from llama_cpp._ctypes_extensions import load_shared_library

    # Both: Windows does not look up a symbol in a library's dependencies.
    return [load_shared_library(name, _library_folder()) for name in ("ggml", "ggml-base")]


def _ggml(name: str, returns: type | None, *arguments: object) -> int:
    """Call a ggml function that the bindings leave out."""
    library = next(library for library in _ggml_libraries() if hasattr(library, name))
    function = library[name]
    function.restype = returns
    return function(*arguments) or 0


def _text(name: str, handle: ctypes.c_void_p) -> str:
    return ctypes.string_at(_ggml(name, ctypes.c_void_p, handle)).decode(errors="replace").strip()
