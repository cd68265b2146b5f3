"""A seeded walk through everything that a user can do, without waiting for the last thing."""

import random
import re

import pytest

from hearthside.attachments.input_files import InputFile
from support.driving import install_model
from support.prose import faithful, report

TAG = re.compile(r"tag[0-9a-f]{12}")


class Walk:
    """Every text carries its chat's tag, and the model repeats all the tags that it was shown."""

    def __init__(self, user, script, seed):
        self.user, self.script, self.chance = user, script, random.Random(seed)
        self.page, self.window, self.counted = user.page, user.window, 0
        script.token_s = 0.001
        script.respond = lambda prompt: (
            faithful(prompt)
            if "You summarize" in prompt
            else f"Of {set(TAG.findall(prompt))}. " * 3
        )

    @property
    def tag(self):
        return f"tag{self.page.conversation.id[-12:]}"

    def type(self):
        self.user.box.insertPlainText(f"{self.tag} {report(9, self.chance.random())[:150]} ")

    def send(self):
        self.type()
        self.page.send()

    def stop(self):
        self.page.stop()

    def edit(self):
        if questions := self.page.conversation.path()[::2]:
            self.page.edit(self.chance.choice(questions))
            self.chance.choice([self.send, self.page.cancel_edit])()

    def regenerate(self):
        self.page.try_last_again()

    def show_another_version(self):
        if (path := self.page.conversation.path()) and not self.page.is_busy:
            versions = self.page.conversation.versions(self.chance.choice(path))
            self.page.show_version(self.chance.choice(versions))

    def new_chat(self):
        self.window.navigator.new(private=self.chance.random() < 0.3)

    def switch_chat(self):
        if chats := self.window.application.chats.listing().result():
            self.window.navigator.open(self.chance.choice(chats).id)

    def switch_model(self):
        self.page.model.choose(self.chance.choice(["scripted", "second"]))

    def drop(self):
        text = f"The file of {self.tag} is here. {report(60, self.chance.random())}"
        self.window.take_files([InputFile("a.txt", text.encode())])

    def delete(self):
        self.window.navigator.delete(self.page.conversation.id)
        if self.chance.random() < 0.5:
            self.window.navigator.undo_delete()

    def check_the_gauge(self):
        """With a draft, it must be the length of the prompt that the model then really holds."""
        self.settle()
        self.type()
        self.user.wait(lambda: not self.page.meter_controller.is_counting)
        usage, self.script.prompts = self.user.gauge.usage, []
        self.page.send()
        self.settle()
        if self.script.prompts and not self.user.reply.is_long_job:
            held = self.script.vocabulary.tokenize(self.script.prompts[0], markers=True)
            assert usage.used == len(held) == self.user.reply.stats.prompt_tokens
            self.counted += 1

    def settle(self):
        chats = self.window.application.chats

        def is_quiet():
            ids = [self.page.conversation.id, *(each.id for each in chats.listing().result())]
            is_working = (
                any(map(self.page.live_conversation, ids)) or self.window.navigator._opening
            )
            return self.page.model.is_ready and not (
                is_working or self.page.meter_controller.is_counting
            )

        self.user.wait(is_quiet)

    def check_the_screen(self):
        assert set(TAG.findall(" ".join([*self.user.messages(), self.user.box.text()]))) <= {
            self.tag
        }

    def check_the_store(self):
        self.settle()
        chats = self.window.application.chats
        for listed in chats.listing().result():
            for message in chats.open(listed.id).path():
                assert set(TAG.findall(message.text)) <= {f"tag{listed.id[-12:]}"}


STEPS = (
    *[Walk.send] * 4,
    *(Walk.type, Walk.stop, Walk.edit, Walk.regenerate, Walk.show_another_version, Walk.new_chat),
    *(Walk.switch_chat, Walk.switch_chat, Walk.switch_model, Walk.drop, Walk.delete),
    *[Walk.check_the_gauge] * 2,
)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_hangs_strays_or_miscounts(user, script, folders, tiny_model, seed):
    install_model(folders, tiny_model, "second", "Second")
    walk = Walk(user, script, seed)
    for _ in range(60):
        walk.chance.choice(STEPS)(walk)
        user.qtbot.wait(walk.chance.choice([0, 0, 5, 40]))
        walk.check_the_screen()
        assert "fault" not in user.page.notices.cards
    walk.check_the_store()
    assert walk.counted and not (folders.logs / "hearthside.log").exists()
