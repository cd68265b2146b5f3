"""Records which models have crashed on this computer, in plain files that a crash cannot spoil."""

import faulthandler
import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.domain.ids import new_id

Verdict = Literal["passed", "failed"]
_LOADING, _LOADED = "loading", "running"
# A traceback's frame in the bindings: ours, or llama-cpp-python's.
_IN_LLAMA_CPP = re.compile(r"engine[/\\]llama|llama_cpp")


class Watch:
    """Keeps a file in place while a model is in memory, so that a crash can be detected later.

    A native crash writes its traceback to that file.
    """

    def __init__(self, file: Path, model: Path, setup: str, on_gpu: bool) -> None:
        self._file = file
        self._suspect = _suspect_file(file.parent, model)
        self._descriptor: int | None = None
        self._is_armed = False
        # If the file cannot be written, a crash merely goes unnoticed.
        with suppress(OSError):
            file.parent.mkdir(PRIVATE_FOLDER, exist_ok=True)
            self._descriptor = os.open(file, os.O_WRONLY | os.O_CREAT, 0o600)
            self._write(f"{self._suspect.name} {_digest(setup)} {on_gpu:d} {_LOADING}")
            if not faulthandler.is_enabled():
                faulthandler.enable(self._descriptor)
                self._is_armed = True

    def loaded(self) -> None:
        """Notes that the model has loaded, which clears any suspicion of it."""
        with suppress(OSError):
            self._suspect.unlink(missing_ok=True)
            self._write(_LOADED)

    def close(self) -> None:
        if self._is_armed:
            faulthandler.disable()
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None
        self._is_armed = False
        with suppress(OSError):
            self._file.unlink()

    def _write(self, line: str) -> None:
        if self._descriptor is not None:
            os.write(self._descriptor, f"{line}\n".encode())


class CrashRecords:
    """Remembers each trial's verdict, and learns of crashes from the files that they left.

    A `setup` names the model's file, the device and the runtime.
    """

    def __init__(self, home: Path) -> None:
        self._folder = home / "trials"
        for file in self._folder.glob("watch-*"):
            with suppress(OSError, ValueError):
                self._learn_from(file)

    def verdict(self, setup: str) -> str:
        """Returns "passed" or "failed", or an empty string if the setup has not been tried."""
        with suppress(OSError):
            return (self._folder / _digest(setup)).read_text("ascii", "replace")
        return ""

    def record(self, setup: str, verdict: Verdict) -> None:
        with suppress(OSError):  # The setup is then tried again next time.
            self._folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
            (self._folder / _digest(setup)).write_text(verdict, "ascii")

    def is_suspect(self, model: Path) -> bool:
        """Tells whether this model made Hearthside end abruptly, and has not loaded since."""
        return os.path.exists(_suspect_file(self._folder, model))  # noqa: PTH110

    def watch(self, model: Path, setup: str, on_gpu: bool) -> Watch:
        return Watch(self._folder / f"watch-{os.getpid()}-{new_id()}", model, setup, on_gpu)

    def _learn_from(self, file: Path) -> None:
        """Reads the watch file of a process that has died, and blames the GPU or the model."""
        import psutil

        if psutil.pid_exists(int(file.name.split("-")[1])):
            return
        heading, _, rest = file.read_text("utf-8", "replace").partition("\n")
        file.unlink()
        suspect, setup, on_gpu, _ = heading.split()
        has_crashed = bool(_IN_LLAMA_CPP.search(rest))
        if has_crashed and on_gpu == "1":
            (self._folder / setup).write_text("failed", "ascii")
        # Running out of memory ends a process with no trace.
        elif has_crashed or not rest.startswith(_LOADED):
            (self._folder / suspect).touch()
            (self._folder / setup).unlink(missing_ok=True)


def _suspect_file(folder: Path, model: Path) -> Path:
    return folder / f"suspect-{_digest(str(model))}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
