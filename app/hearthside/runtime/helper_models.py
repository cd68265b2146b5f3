"""Loads the helper models when they are needed, and frees them when they are not."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from hearthside.common.errors import CancelledError, ModelError
from hearthside.domain.encoders import Embedder, Entailment, EntailmentModel
from hearthside.model_library.catalog import Role
from hearthside.model_library.model_store import InstalledModel
from hearthside.runtime.crash_guard import check_helper
from hearthside.storage.crash_records import CrashRecords

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from hearthside.engine.llama.encoder import Encoder

# Beside its weights, a helper needs its vocabulary and its contexts. The rest is left free, so that
# loading it pushes nothing out of memory.
_SPARE_BYTES = 512 * 2**20

_log = logging.getLogger(__name__)


class HelperModels:
    """Implements `Encoders` with the models that `find` says are installed and allowed."""

    def __init__(
        self, find: Callable[[Role], InstalledModel | None], crash_records: CrashRecords
    ) -> None:
        self._find, self._crash_records = find, crash_records
        self._closing = threading.Event()
        self._lock = threading.Lock()
        self._helpers: dict[Role, _Helper] = {}

    def embedder(self) -> Embedder | None:
        return self._usable("meaning")

    def entailment(self) -> EntailmentModel | None:
        return self._usable("checking")

    def release(self) -> None:
        """Frees each model's memory as soon as it is not in use. Its next use loads it again."""
        with self._lock:
            helpers = list(self._helpers.values())
        for helper in helpers:
            helper.release()

    def close(self) -> None:
        """Cancels the calls that are under way, waits for them, and frees the models."""
        self._closing.set()
        with self._lock:
            helpers = list(self._helpers.values())
        for helper in helpers:
            helper.release(wait=True)

    def _usable(self, role: Role) -> "_Helper | None":
        model = None if self._closing.is_set() else self._find(role)
        with self._lock:
            helper = self._helpers.get(role)
            if helper and helper.model != model:
                self._helpers.pop(role).release()
                helper = None
            if model and not helper:
                helper = self._helpers[role] = _Helper(model, self._crash_records, self._closing)
        return helper if helper and helper.is_usable() else None


class _Helper:
    """One installed model, which is in memory from its first use until it is released."""

    def __init__(
        self, model: InstalledModel, crash_records: CrashRecords, closing: threading.Event
    ) -> None:
        self.model = model
        self._crash_records, self._closing = crash_records, closing
        self._encoder: Encoder | None = None
        self._is_checked = self._has_lacked_memory = False
        # The file's date when it failed. A file that has been replaced gets another chance.
        self._failed_at: int | None = None
        # Held through a check or a load, which are slow. `_state` is never held for long.
        self._loading = threading.Lock()
        self._state = threading.Condition()
        self._users = 0
        self._is_released = False

    @property
    def id(self) -> str:
        return self.model.id

    def embed(self, texts: Sequence[str], threads: int | None = None) -> "NDArray[np.float32]":
        import numpy as np

        rows = self._encode([(text,) for text in texts], threads)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True).clip(min=1e-12)
        return rows

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        import numpy as np

        logits = self._encode(pairs, None)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return [Entailment(*row) for row in (odds / odds.sum(axis=1, keepdims=True)).tolist()]

    def is_usable(self) -> bool:
        if self._failed_at is not None:
            if self._failed_at == self._file_date():
                return False
            self._failed_at, self._is_checked = None, False
        if not self._is_checked:
            try:
                with self._in_use(), self._loading:
                    if not self._is_checked and self._failed_at is None:
                        self._check()
            except (ModelError, CancelledError):
                return False
        return self._is_checked and (self._encoder is not None or self._fits_in_memory())

    def release(self, wait: bool = False) -> None:
        with self._state:
            self._is_released = True
            if wait:
                self._state.wait_for(lambda: not self._users)
            self._free_if_released()

    def _encode(
        self, inputs: Sequence[Sequence[str]], threads: int | None
    ) -> "NDArray[np.float32]":
        from hearthside.engine.llama.encoder import Encoder

        with self._in_use():
            with self._loading:
                if self._encoder is None:
                    # The file may have changed since it was last looked at.
                    self._check()
                    self._encoder = Encoder(self.model.path)
            return self._encoder.encode(inputs, threads, self._closing.is_set)

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        """Keeps the model from being freed meanwhile, and gives up on it if it fails."""
        with self._state:
            if self._closing.is_set():
                raise CancelledError
            self._users += 1
        try:
            yield
        except ModelError as error:
            if self._failed_at is None:
                _log.warning("%s is not used: %s", self.model.id, error.happened)
            self._failed_at, self._is_released = self._file_date(), True
            raise
        finally:
            with self._state:
                self._users -= 1
                self._free_if_released()
                self._state.notify_all()

    def _free_if_released(self) -> None:
        if self._is_released and not self._users:
            encoder, self._encoder, self._is_released = self._encoder, None, False
            if encoder:
                encoder.close()

    def _check(self) -> None:
        check_helper(self._crash_records, self.model, lambda: not self._closing.is_set())
        self._is_checked = True

    def _fits_in_memory(self) -> bool:
        import psutil

        fits = psutil.virtual_memory().available >= self.model.bytes + _SPARE_BYTES
        if not (fits or self._has_lacked_memory):
            self._has_lacked_memory = True
            _log.warning("%s is not used while so little memory is free", self.model.id)
        return bool(fits)

    def _file_date(self) -> int:
        try:
            return self.model.path.stat().st_mtime_ns
        except OSError:
            return 0
