"""A job's cancel flag, which native code can read too."""

import ctypes
import sys


class CancelFlag:
    """Tells a job to stop. It is set once and never cleared.

    The flag is a C string that is empty until set. With `strlen` as llama.cpp's abort callback,
    a stop is seen between any two graph nodes, without the cost of a call into Python.
    """

    def __init__(self) -> None:
        self.memory = ctypes.create_string_buffer(2)

    def set(self) -> None:
        self.memory.value = b"!"

    def is_set(self) -> bool:
        return bool(self.memory.value)


def native_flag_reader() -> int:
    """Return the address of a C function that, given a flag's memory, returns 0 or 1."""
    c_library = ctypes.CDLL("msvcrt" if sys.platform == "win32" else None)
    address = ctypes.cast(c_library.strlen, ctypes.c_void_p).value
    assert address is not None
    return address
