"""ggml's compute threads, kept from one batch to the next."""

import ctypes
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import llama_cpp as llama

from hearthside.common import priority
from hearthside.engine.backend import Threads
from hearthside.engine.devices import usable_threads
from hearthside.engine.llama import runtime

_Result = TypeVar("_Result")

_MOST_THREADS = 512
_LOW_PRIORITY, _NORMAL_PRIORITY = -1, 0
# Without Hearthside's patch, this is how long an idle thread spins: the least that ggml offers.
_POLL = 1
# How many microseconds a waiting thread spins before it sleeps. Waking it takes about 50.
_SPIN_US = 400
_SHARING_SPIN_US = 20

_attach = llama.llama_cpp._lib["llama_attach_threadpool"]
_attach.argtypes = [ctypes.c_void_p] * 3
_attach.restype = None


class _Parameters(ctypes.Structure):
    _fields_ = (
        ("cpumask", ctypes.c_bool * _MOST_THREADS),
        ("n_threads", ctypes.c_int),
        ("prio", ctypes.c_int),
        ("poll", ctypes.c_uint32),
        ("strict_cpu", ctypes.c_bool),
        ("paused", ctypes.c_bool),
    )


class ThreadPool:
    """A ggml thread pool, of which a batch may use any number of threads.

    The thread that calls `run` works as the first of them.
    """

    def __init__(self, size: int, ggml_priority: int = _NORMAL_PRIORITY) -> None:
        create = runtime.cpu_function("ggml_threadpool_new", ctypes.c_void_p, ctypes.c_void_p)
        free = runtime.cpu_function("ggml_threadpool_free", None, ctypes.c_void_p)
        assert create and free
        self._free = free
        self._set_spin = runtime.cpu_function(
            runtime.PATCH_FUNCTION, None, ctypes.c_void_p, ctypes.c_int
        )
        self._size = min(size, _MOST_THREADS)
        parameters = _Parameters(n_threads=self._size, prio=ggml_priority, poll=_POLL)
        self._handle = create(ctypes.byref(parameters))

    def attach(self, context: llama.llama_context_p, threads: Threads) -> None:
        _attach(context, self._handle, self._handle)
        count = min(threads.count, self._size)
        llama.llama_set_n_threads(context, count, count)
        if self._set_spin:
            self._set_spin(self._handle, _SHARING_SPIN_US if threads.is_sharing else _SPIN_US)

    def run(self, compute: Callable[[], _Result]) -> _Result:
        return compute()

    def close(self) -> None:
        """Free the pool. Close every context that has used it first."""
        self._free(self._handle)


class LowPriorityPool(ThreadPool):
    """A pool whose threads all run at low priority, for background work."""

    def __init__(self, size: int) -> None:
        self._first_thread = ThreadPoolExecutor(1, "background", priority.lower_this_thread)
        # Only Windows gets ggml's low priority. Elsewhere the threads inherit the first thread's
        # priority, and ggml's own low one is either too low or no lower than normal.
        ggml_priority = _LOW_PRIORITY if sys.platform == "win32" else _NORMAL_PRIORITY
        self._first_thread.submit(super().__init__, size, ggml_priority).result()

    def run(self, compute: Callable[[], _Result]) -> _Result:
        return self._first_thread.submit(compute).result()

    def close(self) -> None:
        super().close()
        self._first_thread.shutdown()


class ThreadPools:
    """Holds a normal pool for work that somebody is watching, and a low-priority one for the rest.

    The low-priority pool is made when it is first needed.
    """

    def __init__(self) -> None:
        self._normal = ThreadPool(usable_threads())
        self._low: ThreadPool | None = None
        # OpenMP stops spinning once it has a second team of threads. Only the patched library copes
        # with that, so an unpatched OpenMP build keeps to one pool.
        self._may_lower = runtime.is_patched() or "OPENMP" not in runtime.cpu_features()

    def attach(self, context: llama.llama_context_p, threads: Threads) -> ThreadPool:
        pool = self._normal
        if threads.is_low_priority and self._may_lower:
            pool = self._low = self._low or LowPriorityPool(usable_threads())
        pool.attach(context, threads)
        return pool

    def close(self) -> None:
        self._normal.close()
        if self._low:
            self._low.close()
