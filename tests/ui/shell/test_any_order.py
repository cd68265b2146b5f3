"""A seeded walk through everything that a user can do, without waiting for the last thing."""

import random
import re
import tempfile
from pathlib import Path

import pytest

from support.driving import install_model
from support.prose import faithful, report

TAG = re.compile(r"tag[0-9a-f]{12}")


def tag_of(chat_id):
    return f"tag{chat_id[-12:]}"


class Walk:
    """Every text carries its chat's tag, and the model repeats all the tags that it was shown."""

    def __init__(self, user, script, folder, seed):
        self.user, self.script, self.chance = user, script, random.Random(seed)
        self.folder, self.counted = folder, 0
        script.token_s = 0.001
        script.respond = lambda prompt: (
            faithful(prompt)
            if "You summarize" in prompt
            else f"Of {set(TAG.findall(prompt))}. " * 3
        )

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
            self.counted += 1

    def check_the_screen(self):
        shown = " ".join([*self.user.messages(), self.user.box.text])
        assert set(TAG.findall(shown)) <= {self.tag}

    def check_the_store(self):
        self.user.wait_until_idle()
        for conversation in self.user.store.all_chats():
            for message in conversation.path():
                assert set(TAG.findall(message.text)) <= {tag_of(conversation.id)}


STEPS = (
    *[Walk.send] * 4,
    *(Walk.type, Walk.stop, Walk.edit, Walk.regenerate, Walk.show_another_version, Walk.new_chat),
    *(Walk.switch_chat, Walk.switch_chat, Walk.switch_model, Walk.drop, Walk.delete),
    *[Walk.check_the_gauge] * 2,
)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_hangs_strays_or_miscounts(user, script, folders, tiny_model, tmp_path, seed):
    install_model(folders, tiny_model, "second", "Second")
    walk = Walk(user.start(), script, tmp_path, seed)
    for _ in range(60):
        walk.chance.choice(STEPS)(walk)
        user.pause(walk.chance.choice([0, 0, 5, 40]))
        walk.check_the_screen()
        assert not user.sees_a_fault
    walk.check_the_store()
    assert walk.counted and not (folders.logs / "hearthside.log").exists()
