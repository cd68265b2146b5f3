"""What a test needs that is not on the screen, and the few things that it cannot do by hand.

This is the only part of the driver that reaches into the chat page, the navigator or the services.
"""

from dataclasses import replace

from hearthside.storage.database import Database


def task_of(reply):
    """The summary or the text job that a reply holds, or None for an ordinary reply."""
    return reply.task


class Internals:
    def __init__(self, window):
        self._window, self._page, self._application = window, window.chat, window.application

    @property
    def conversation(self):
        return self._page.session.conversation

    @property
    def is_busy(self):
        """Whether the open chat is waiting for an ordinary reply. A task does not count."""
        return self._page.session.is_busy

    @property
    def is_opening_a_chat(self):
        return bool(self._window.navigator._opening)

    @property
    def is_reading_files(self):
        return self._page.session.imports.is_active

    @property
    def is_counting(self):
        return self._page.meter_controller.is_counting

    @property
    def is_model_ready(self):
        return self._page.model.is_ready

    @property
    def model_path(self):
        return self._page.model.model.path

    @property
    def shows_a_fault(self):
        return "fault" in self._page.notices.cards

    @property
    def settings(self):
        return self._application.settings

    def has_work_under_way(self, chat_id):
        session = self._application.sessions.live(chat_id)
        return bool(session and session.has_work)

    def open_document(self, sources):
        self._page.side.open_document(sources[0].document, sources)

    def change_settings(self, changes):
        self._window.change_settings(changes)

    def change_settings_unnoticed(self, changes):
        self._application.change_settings(**changes)

    def finish_deleting(self):
        self._window.navigator.finish_deleting()

    def listen_for_launches(self, instance):
        instance.launched.connect(self._window.come_forward)

    def save_draft(self):
        self._page.session.draft.save()

    def flush(self):
        self._application.save_now().result()

    def stored_ids(self):
        return [each.id for each in self._application.chats.listing().result()]

    def stored_conversation(self, chat_id):
        return self._application.chats.find(chat_id)

    def set_last_used(self, timestamp):
        self.conversation.chat = replace(self.conversation.chat, updated=timestamp)
        self._application.chats.change(self.conversation, updated=timestamp)

    def expire_chats(self):
        self._application.chats.expire().result()

    def run_in_store(self, action):
        return self._application._store.run(action)

    def limit_store(self, pages):
        self._application._store.run(Database.rows, f"PRAGMA max_page_count = {pages}").result()
