"""The real window chats while its store is removed, emptied or replaced, or the clock moves."""

import os
import shutil
import subprocess
import time
from contextlib import closing
from dataclasses import dataclass
from unittest.mock import patch

import time_machine

from campaign.kills import opened
from hearthside.config.folders import Folders
from hearthside.domain.messages import Chat, Message
from hearthside.storage.chats import Change, chat_columns, list_chats, load_chat, save_changes
from hearthside.storage.database import Database
from support.driving import install_model
from support.scripted import Script
from support.tiny_models import write_tiny_model
from ui.driver import User

_DAY_S = 86_400


@dataclass
class Outcome:
    # Messages and replies that were on the screen, and those of them that are now gone or short.
    shown: int
    lost: int
    was_told: bool


class Day:
    """One user's runs of the window, and all that they have seen in it."""

    def __init__(self, folder, chance):
        self.folder, self.chance = folder, chance
        self.folders, self.script = Folders(folder / "home"), Script()
        self.script.token_s = 0.003
        self.script.respond = lambda prompt: f"Answer {chance.random()}. " * 3
        self.seen, self.was_told = {}, False
        install_model(self.folders, write_tiny_model(folder / "tiny.gguf"), "scripted")
        self.user = User(self.folders, self.script)

    def run(self, mishap=None):
        """Opens the window and chats. The mishap comes at any moment of one of the replies."""
        user, chance = self.user.start(), self.chance
        turns = chance.randint(2, 4)
        when = chance.randrange(turns)
        try:
            for turn in range(turns + 1):
                if chance.random() < 0.4:
                    user.new_chat()
                user.send(f"Question {chance.random()}")
                if mishap and turn == when:
                    user.pause(chance.randrange(200))
                    mishap()
                    if chance.random() < 0.5:
                        user.leave_and_come_back()
                user.wait_for_reply()
                self.seen |= {each.id: each.text for each in user.chat.history()}
            user.wait_until_idle()
            self.was_told |= user.sees("The file that holds your chats")
            assert not user.sees_a_fault
        finally:
            user.quit()

    def outcome(self):
        """Counts the worse of what the store has lost, and what its backups alone would."""
        lost = []
        for _ in range(2):
            with opened(self.folders.store, may_recover=bool(lost)) as database:
                chats = [load_chat(database, chat.id) for chat in list_chats(database)]
            stored = {each.id: each.text for _, messages in chats for each in messages}
            lost.append(sum(stored.get(id_) != text for id_, text in self.seen.items()))
            self.folders.store.unlink()
        return Outcome(len(self.seen), max(lost), self.was_told)

    def another_store(self):
        """Makes a store from another computer, or copies a backup of this one."""
        other = self.folder / "other.sqlite"
        if self.chance.random() < 0.5:
            return shutil.copy(min(self.folders.home.glob("backups/*.sqlite")), other)
        with closing(Database(other)) as database:
            message = Message((chat := Chat("Elsewhere")).id, None, "user", "Elsewhere")
            columns = chat_columns(chat) | {"leaf_id": message.id}
            save_changes(database, chat.id, Change(columns, {message.id: message}))
        return other


def _under_the_window(command):
    """Makes a kind from a command line. Another process runs it, as it would in life."""

    def kind(folder, chance):
        day = Day(folder, chance)
        day.run()
        words = command(day, day.folders.store)
        # Backups are due at every change, or not until closing.
        wait_s = chance.choice([0, 600])
        with patch.multiple(
            "hearthside.storage.upkeep.schedule", _FIRST_AFTER_S=wait_s, _EVERY_S=wait_s
        ):
            day.run(lambda: subprocess.run(words, check=True))
        return day.outcome()

    return kind


def _moving_the_clock(folder, chance):
    """Under a policy that keeps chats for 30 days, it leaps ahead by up to ten years, and back."""
    (policy := folder / "policy.toml").write_text("keep_chats_days = 30")
    day = Day(folder, chance)
    variables = {"HEARTHSIDE_POLICY": str(policy), "HEARTHSIDE_HOME": str(day.folders.home)}
    with patch.dict(os.environ, variables):
        day.run()
        now, leap_s = time.time(), chance.uniform(31, 3650) * _DAY_S
        with time_machine.travel(now) as clock:
            day.run(lambda: clock.shift(leap_s))
            day.run(lambda: clock.shift(-leap_s))
        day.run()
    return day.outcome()


KINDS = {
    "the store is removed": _under_the_window(lambda day, store: ["rm", store]),
    "the store is emptied": _under_the_window(lambda day, store: ["truncate", "-s", "0", store]),
    "another store is moved over it": _under_the_window(
        lambda day, store: ["mv", day.another_store(), store]
    ),
    "another store is copied over it": _under_the_window(
        lambda day, store: ["cp", day.another_store(), store]
    ),
    "the clock leaps ahead and back": _moving_the_clock,
}
