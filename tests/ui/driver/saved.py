"""What the window saves: its settings and its chats."""

import threading
from contextlib import contextmanager

from ui.driver.part import Part


class Settings(Part):
    @property
    def instructions(self):
        return self._internals.settings.instructions

    def change(self, **changes):
        """Acts as the dialog's Save does, but also takes values that the dialog does not offer."""
        self._internals.change_settings(changes)

    def change_unnoticed(self, **changes):
        """Changes them without the window's knowing, so that a resting model is not woken."""
        self._internals.change_settings_unnoticed(changes)


class Store(Part):
    def find(self, chat_id):
        return self._internals.stored_conversation(chat_id)

    def all_chats(self):
        return list(map(self.find, self._internals.stored_ids()))

    def save_now(self):
        """Writes the draft and all else that is waiting, and returns when that is done."""
        self._internals.save_draft()
        self._internals.flush()

    def backdate_open_chat(self, timestamp):
        self._internals.set_last_used(timestamp)

    def expire_old_chats(self):
        self._internals.expire_chats()

    @contextmanager
    def stuck(self):
        """Holds up the store's thread, and fails if the window's thread waits for it."""
        released = threading.Event()
        was_released = self._internals.run_in_store(lambda database: released.wait(30))
        try:
            yield
        finally:
            released.set()
        assert was_released.result(), "the window waited for the store"

    def fill_the_disk(self):
        self._internals.limit_store(pages=1)

    def free_the_disk(self):
        self._internals.limit_store(pages=100_000)
