"""A seeded walk through everything that a user can do, without waiting for the last thing."""

import json
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from hearthside.app import chat_archive
from hearthside.config.folders import Folders
from hearthside.domain.ids import is_private
from support.commands import COMMAND
from support.driving import Client, install_model
from support.editing import LETTER, editor, mended
from support.prose import faithful, report

TAG = re.compile(r"tag[0-9a-f]{12}")


def tag_of(chat_id):
    return f"tag{chat_id[-12:]}"


def respond(prompt):
    if "You summarize" in prompt:
        return faithful(prompt)
    if "Correct the spelling" in prompt:
        return editor(mended)(prompt)
    return f"Of **{set(TAG.findall(prompt))}**. " * 3


class Walk:
    """Every text carries its chat's tag, and the model repeats all the tags that it was shown."""

    def __init__(self, user, script, folder, seed):
        self.user, self.script, self.chance = user, script, random.Random(seed)
        self.folder = folder
        script.token_s = 0.001
        script.respond = respond
        # By zip file: how many chats it has, and the ids of those that it may have.
        self.zips, self.stored_at_backup = {}, {}
        # The ids of the chats that a command has erased, and none has restored.
        self.erased = set()
        self.done = Counter()

    @property
    def tag(self):
        return tag_of(self.user.chat.id)

    def type(self):
        self.user.box.add(f"{self.tag} {report(9, self.chance.random())[:150]} ")

    def send(self):
        self.type()
        self.user.box.press("Return")

    def stop(self):
        self.user.click_any(["Stop (Esc)", "Stop"], self.chance.choice)

    def edit(self):
        self.look_around()
        if self.user.click_any(["Edit"], self.chance.choice):
            self.chance.choice([self.send, lambda: self.user.click("Cancel editing (Esc)")])()

    def regenerate(self):
        self.user.press("Ctrl+R")

    def show_another_version(self):
        self.look_around()
        arrows = ["Previous version", "Next version"]
        if not self.user.click_any(arrows, self.chance.choice):
            # Versions are too rare to be left to chance, and cannot be changed in mid-reply.
            self.user.wait_for_reply()
            self.regenerate()
            self.user.wait_for_reply()
            self.user.click_any(arrows, self.chance.choice)

    def look_around(self):
        """Scrolls to anywhere, since only the messages in sight have buttons."""
        self.user.chat.scroll_to(round(self.user.chat.scroll_range * self.chance.random()))

    def new_chat(self):
        self.user.press("Ctrl+Shift+N" if self.chance.random() < 0.3 else "Ctrl+N")

    def switch_chat(self):
        if titles := self.user.titles():
            self.user.sidebar.click(self.chance.randrange(len(titles)))

    def switch_model(self):
        self.user.models.choose(self.chance.choice(["Scripted", "Second"]))
        # With no screen, the list's window stays the active one, and shortcuts would be dead.
        self.user.leave_and_come_back()

    def drop(self):
        # A folder for each, since the last file may not have been read yet.
        path = Path(tempfile.mkdtemp(dir=self.folder), "a.txt")
        text = f"The file of {self.tag} is here. {report(60, self.chance.random())}"
        path.write_text(text, "utf-8")
        self.user.drop(path)

    def delete(self):
        if self.user.sidebar.selected is not None:
            self.user.sidebar.press_delete()
            if self.chance.random() < 0.5:
                self.user.sidebar.undo_delete()

    def proofread(self):
        """Accepts and rejects changes, and copies the result after each click."""
        user = self.user
        user.wait_until_idle()
        if not (user.task and user.task.kind == "rewrite" and user.reply.finish == "stop"):
            user.new_chat()
            user.wait_until_idle()
            user.box.clear()
            user.send(f"Proofread this:\n\n{LETTER}")
            user.wait_until_idle()
        for _ in range(2):
            user.chat.scroll_to(user.chat.scroll_range)
            before = user.reply.text
            if self.chance.random() < 0.5:
                user.click_any(["Accept all", "Reject all"], self.chance.choice)
            else:
                user.last_message.click_words(self.chance.choice(["received", "separate"]))
            self.done["changed"] += user.reply.text != before
            self.copy()

    def copy(self):
        """Whatever state the last reply is in, the clipboard must get what the screen has."""
        user = self.user
        user.wait_until_idle()
        if not (user.reply and user.reply.text):
            return
        user.chat.scroll_to(user.chat.scroll_range)
        if self.chance.random() < 0.5:
            user.press("Ctrl+Shift+C")
        else:
            user.click("Copy")
        copied, shown = user.chat.take_clipboard().words, user.chat.shown_words()
        # A summary's copy goes on to list the quotes that its citations open.
        is_summary = user.task and user.task.kind == "summary"
        assert (copied[: len(shown)] if is_summary else copied) == shown
        self.done["copied"] += 1

    def command(self, *words):
        """Runs a second process to its end, while the window goes on."""
        with subprocess.Popen(
            [*COMMAND, *map(str, words), "--json"], stdout=subprocess.PIPE
        ) as process:
            self.user.wait(lambda: process.poll() is not None)
            assert process.returncode == 0
            return json.load(process.stdout)

    def delete_by_command(self):
        user = self.user
        user.wait_until_chat_is_open()
        stored = [chat.id for chat in user.store.all_chats() if not is_private(chat.id)]
        if not stored:
            return
        chat_id = user.chat.id if user.chat.id in stored else self.chance.choice(stored)
        was_shown = user.chat.id == chat_id
        if was_shown:
            # A draft that is saved too late would come along, and be sent with its old tag.
            user.box.clear()
        self.command("chats", "delete", chat_id)
        self.erased.add(chat_id)
        if was_shown:
            self.chance.choice([user.leave_and_come_back, self.type, self.send])()
            user.wait(lambda: user.chat.id != chat_id)
            # What was just typed has come along, with the old chat's tag.
            user.box.clear()

    def back_up_by_command(self):
        file = self.folder / f"{len(self.zips)}.zip"
        self.zips[file] = self.command("chats", "backup", "--output", file)["chats"]
        self.stored_at_backup[file] = {chat.id for chat in self.user.store.all_chats()}

    def restore_by_command(self):
        if not self.zips:
            self.back_up_by_command()
        file = self.chance.choice([*self.zips])
        assert "damaged" not in self.command("chats", "restore", file)
        self.erased -= self.stored_at_backup[file]
        self.user.leave_and_come_back()

    def check_the_backups(self, folders, script):
        """Each zip, and each automatic backup, must restore whole on another computer."""
        for number, source in enumerate([*self.zips, *folders.home.glob("backups/*.sqlite")]):
            home = Folders(self.folder / f"restored-{number}")
            if source not in self.zips:
                (home.home / "backups").mkdir(parents=True)
                shutil.copy(source, home.home / "backups")
            with Client(home, script.load, self.folder).app as app:
                if source in self.zips:
                    restored = chat_archive.restore(app, source)
                    assert (restored.added, restored.is_damaged) == (self.zips[source], False)
                chats = [app.chats.open(each.id) for each in app.chats.listing().result()]
                assert all(chat.chat.title for chat in chats)
                if source not in self.zips:
                    assert app.recovery and not self.erased & {chat.id for chat in chats}
            self.done["restored"] += 1

    def check_the_gauge(self):
        """With a draft, it must be the length of the prompt that the model then really holds."""
        self.user.wait_until_idle()
        self.type()
        self.user.meters.wait_until_counted()
        usage, self.script.prompts = self.user.meters.usage, []
        self.user.box.press("Return")
        self.user.wait_until_idle()
        if self.script.prompts and not self.user.task:
            held = self.script.vocabulary.tokenize(self.script.prompts[0], markers=True)
            assert usage.used == len(held) == self.user.reply.stats.prompt_tokens
            self.done["counted"] += 1

    def check_the_screen(self):
        shown = " ".join([*self.user.messages(), self.user.box.text])
        assert set(TAG.findall(shown)) <= {self.tag}

    def check_the_store(self):
        self.user.wait_until_idle()
        for conversation in self.user.store.all_chats():
            assert conversation.id not in self.erased
            for message in conversation.path():
                assert set(TAG.findall(message.text)) <= {tag_of(conversation.id)}


STEPS = (
    *[Walk.send] * 4,
    *(Walk.type, Walk.stop, Walk.edit, Walk.regenerate, Walk.show_another_version, Walk.new_chat),
    *(Walk.switch_chat, Walk.switch_chat, Walk.switch_model, Walk.drop, Walk.delete),
    *[Walk.check_the_gauge] * 2,
    *(Walk.proofread, Walk.copy),
    *(Walk.delete_by_command, Walk.back_up_by_command, Walk.restore_by_command),
)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_hangs_strays_or_miscounts(user, script, folders, tiny_model, tmp_path, seed):
    install_model(folders, tiny_model, "second", "Second")
    walk = Walk(user.start(), script, tmp_path, seed)
    steps = [*STEPS] * 3
    walk.chance.shuffle(steps)
    for step in steps:
        step(walk)
        user.pause(walk.chance.choice([0, 0, 5, 40]))
        walk.check_the_screen()
        assert not user.sees_a_fault
    walk.check_the_store()
    user.quit()
    walk.check_the_backups(folders, script)
    assert all(walk.done[each] for each in ("counted", "changed", "copied", "restored")), walk.done
    assert not (folders.logs / "hearthside.log").exists()
