"""The llama.cpp library itself: starting it, its log, its devices and its quantizer.

Importing this loads native code, so the window leaves it to the worker thread.
"""

import ctypes
import logging
import os
import re
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import llama_cpp as llama

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.engine.devices import Gpu, usable_cores
from hearthside.engine.llama import ggml, gpu_probe
from hearthside.engine.llama.ggml import native_path

# This function exists only in a library that was built with packaging/patches.
PATCH_FUNCTION = "ggml_threadpool_set_spin"

_LOG_ERROR = 4
# llama.cpp complains three times whenever Stop cuts a batch short.
_ABORTED = re.compile(rb"(?:failed with error 1|compute status: 1|ret = 2)\s*$")

_log = logging.getLogger(__name__)
_recent_errors: deque[str] = deque(maxlen=20)
_this_thread = threading.local()
_starting = threading.Lock()
_trying_gpus = threading.Lock()


def _errors() -> deque[str]:
    return getattr(_this_thread, "errors", _recent_errors)


@contextmanager
def errors_kept_apart() -> Iterator[None]:
    """Keep this thread's errors to itself meanwhile, so that none is taken for the chat model's."""
    _this_thread.errors = deque(maxlen=_recent_errors.maxlen)
    try:
        yield
    finally:
        del _this_thread.errors


def _keep_errors(level: int, text: bytes, _data: object) -> None:
    if level == _LOG_ERROR and not _ABORTED.search(text):
        line = text.decode(errors="replace").strip()
        _errors().append(line)
        _log.error("%s", line)


# The callback must never be freed, because llama.cpp keeps the pointer.
_log_callback = llama.llama_log_callback(_keep_errors)


def take_error() -> str:
    """Return llama.cpp's first error since the last call, and clear the rest.

    The first is the one that names the cause.
    """
    errors = _errors()
    first = errors[0] if errors else "no reason was given"
    errors.clear()
    return re.sub(r"^(\w+: )?(error loading model\w*: )?", "", first).rstrip(".")


def start() -> None:
    with _starting:
        _start_once()


@cache
def _start_once() -> None:
    llama.llama_log_set(_log_callback, ctypes.c_void_p())
    if not _ggml().call("ggml_backend_reg_count", ctypes.c_size_t):
        # A build with loadable backends. Given no path, ggml would search the current folder.
        _ggml().call("ggml_backend_load_all_from_path", None, native_path(_library_folder()))
    llama.llama_backend_init()


def version() -> str:
    return f"llama-cpp-python {llama.__version__}"


def cpu_name() -> str:
    return _ggml().text("ggml_backend_dev_description", _device_handles()["CPU"])


def is_patched() -> bool:
    return cpu_function(PATCH_FUNCTION, None) is not None


def cpu_function(name: str, returns: type | None, *takes: type) -> Callable[..., Any] | None:
    """Look up a function of ggml's CPU backend, or return None if it has no such function.

    The backend may be one of several modules, so its functions are found through its registry.
    """
    library = _ggml()
    pointer = ctypes.c_void_p
    device = _device_handles()["CPU"]
    backend = pointer(library.call("ggml_backend_dev_backend_reg", pointer, device))
    address = library.call("ggml_backend_reg_get_proc_address", pointer, backend, name.encode())
    return ctypes.CFUNCTYPE(returns, *takes)(address) if address else None


def cpu_features() -> list[str]:
    """List the vector instructions and options that the CPU backend was built with."""
    start()
    report = llama.llama_print_system_info().decode()
    return re.findall(r"(\w+) = 1\b", report.partition("CPU :")[2])


def gpus() -> list[Gpu]:
    """List the GPUs, best first: cards before integrated ones, then by free memory."""
    start()
    with _trying_gpus:
        _load_gpu_backends()
    found = []
    library = _ggml()
    for name, handle in library.devices().items():
        if library.is_gpu(handle):
            free, total = ctypes.c_size_t(), ctypes.c_size_t()
            library.call("ggml_backend_dev_memory", None, handle, *map(ctypes.byref, (free, total)))
            description = library.text("ggml_backend_dev_description", handle)
            found.append(
                Gpu(name, description, free.value, total.value, library.is_integrated(handle))
            )
    return sorted(found, key=lambda gpu: (gpu.integrated, -gpu.free_bytes))


def device_list(gpu: Gpu | None) -> "ctypes.Array[ctypes.c_void_p]":
    """Make the null-terminated device list for a model's parameters.

    An empty list keeps all work off the GPU.
    """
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
            tr(
                "The model could not be prepared for this computer ({reason}).",
                reason=take_error(),
            ),
            tr("Check that the disk has room, then try again."),
        )


@cache
def _load_gpu_backends() -> None:
    """Load each GPU backend that passes its trial in a child process.

    An installer keeps them in a folder apart, since it cannot know the computer's driver.
    """
    for module in sorted((_library_folder() / "gpu").glob("*")):
        if gpu_probe.passes(_library_folder(), module):
            _ggml().load_backend(module)


def _device_handles() -> dict[str, ctypes.c_void_p]:
    start()
    return _ggml().devices()


def _library_folder() -> Path:
    return Path(os.environ.get("LLAMA_CPP_LIB_PATH") or Path(llama.__file__).parent / "lib")


@cache
def _ggml() -> ggml.Library:
    return ggml.Library(_library_folder())
