"""Lists a folder on a thread, since a share that is out of reach can take a minute to fail."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from hearthside.common.clock import awake_time
from hearthside.common.i18n import tr

Found = TypeVar("Found")

_log = logging.getLogger(__name__)


class Listing(Generic[Found]):
    """Holds what was last found in a folder. Reading it never touches the disk."""

    def __init__(
        self, read: Callable[[], Found], nothing: Found, on_change: Callable[[], object]
    ) -> None:
        self._read, self._on_change = read, on_change
        self._lock = threading.Lock()
        self._answered = threading.Event()
        self._first_asked: float | None = None
        self._is_looking = self._is_wanted = False
        self._begun = self._newest = 0
        self.found = nothing
        # Why the last look failed, in the system's words.
        self.fault = ""

    @property
    def is_awaited(self) -> bool:
        """Whether the folder has been asked, and has never answered."""
        return self._first_asked is not None and not self._answered.is_set()

    def look(self) -> None:
        """Starts listing the folder again. A folder that hangs never holds more than one thread."""
        with self._lock:
            if self._first_asked is None:
                self._first_asked = awake_time()
                if not self._answered.is_set():
                    self.fault = tr("it has not answered yet")
            self._is_wanted = True
            if not self._is_looking:
                self._is_looking = True
                threading.Thread(target=self._look_while_wanted, name="list", daemon=True).start()

    def wait(self, seconds: float) -> None:
        """Waits for the first answer, until that long after the folder was first asked."""
        if self._answered.is_set():
            return
        if self._first_asked is None:
            self.look()
        assert self._first_asked is not None
        self._answered.wait(self._first_asked + seconds - awake_time())

    def refresh(self) -> None:
        """Lists the folder on the caller's thread."""
        with self._lock:
            self._begun = number = self._begun + 1
        try:
            found, fault = self._read(), ""
        except OSError as error:
            # What was seen earlier stays listed: a model may be in memory, and in use.
            found, fault = self.found, error.strerror or str(error)
        except Exception as error:
            _log.exception("Listing a folder failed")
            found, fault = self.found, type(error).__name__
        with self._lock:
            if number < self._newest:
                return
            has_changed = (found, fault) != (self.found, self.fault)
            self.found, self.fault, self._newest = found, fault, number
            self._answered.set()
        if has_changed:
            self._on_change()

    def _look_while_wanted(self) -> None:
        while True:
            with self._lock:
                self._is_looking, self._is_wanted = self._is_wanted, False
                if not self._is_looking:
                    return
            self.refresh()
