"""Keeps this process's settings, which commands in other processes can change too."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from hearthside.config.policy import Policy
from hearthside.storage.database import Database
from hearthside.storage.settings import Settings, load_settings, save_settings
from hearthside.storage.store import Store

# Those that the “models” commands change.
_FOLLOWED = ("models_folder", "server_address", "server_model", "model")


class LiveSettings:
    """Holds the settings in force. Any thread may read and change them."""

    def __init__(self, store: Store, policy: Policy) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._is_closed = False
        # What the store held when this process last read or wrote it. For the store's thread.
        self._stored = store.run(load_settings, Settings(instructions=policy.instructions)).result()
        self.current = self._stored
        if policy.lock_instructions:
            self.current = replace(self.current, instructions=policy.instructions)
        # Told the new settings after each change, in order.
        self.on_change: Callable[[Settings], object] = lambda settings: None

    def change(self, changes: Mapping[str, Any]) -> Future[None]:
        with self._lock:
            self._apply(changes)
            return self._store.run(self._save, changes)

    def follow(self) -> set[str]:
        """Takes on what other processes have set about the models, and names what has changed.

        It waits for the store, so the window's thread must not call it.
        """
        with self._lock:
            if self._is_closed:
                return set()
            following = self._store.run(self._follow, self.current)
        return following.result()

    def close(self) -> None:
        """Stops following, which a thread that waits for a share may try after the store closes."""
        with self._lock:
            self._is_closed = True

    def _apply(self, changes: Mapping[str, Any]) -> None:
        self.current = replace(self.current, **changes)
        self.on_change(self.current)

    def _save(self, database: Database, changes: Mapping[str, Any]) -> None:
        save_settings(database, changes)
        self._stored = replace(self._stored, **changes)

    def _follow(self, database: Database, when_asked: Settings) -> set[str]:
        known, self._stored = self._stored, load_settings(database, Settings())
        with self._lock:
            changes = {
                name: getattr(self._stored, name)
                for name in _FOLLOWED
                if getattr(self._stored, name) != getattr(known, name)
                # A change that this process has made since it asked is newer still.
                and getattr(self.current, name) == getattr(when_asked, name)
            }
            self._apply(changes)
        return set(changes)
