"""Policies, updates and support details, as a member of staff meets them."""

import json
import logging
import shutil
import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from hearthside import __version__
from hearthside.model_library import provided
from hearthside.runtime.loader import load_engine

LATEST = "/a/b/latest.json"


def test_locked_instructions_show_as_locked_and_govern_old_chats_too(user, policy, script):
    user.page.set_instructions("Talk like a pirate.")
    user.ask("Hello", "Ahoy.")
    policy('instructions = "Be formal."\nlock_instructions = true')
    user.start()
    for opener, closer in (("Instructions: on", "Close"), ("Settings", "Save")):
        user.click(opener)
        box = user.dialog().findChild(QPlainTextEdit)
        assert (box.toPlainText(), box.isReadOnly()) == ("Be formal.", True)
        assert user.sees("Set by your organization")
        user.close_dialog_with(closer)
    user.ask("And now?", "Good day.")
    assert ("Be formal." in script.prompts[-1], "pirate" in script.prompts[-1]) == (True, False)
    policy("")
    assert user.start().page.conversation.chat.instructions == "Talk like a pirate."


def test_default_instructions_give_way_to_the_users_own(user, policy):
    policy('instructions = "Be formal."')
    assert user.start().page.conversation.chat.instructions == "Be formal."
    user.window.change_settings({"instructions": ""})
    assert user.start().window.application.settings.instructions == ""


def test_a_chat_that_grows_too_old_goes_while_the_window_is_open(user, policy, folders):
    policy("keep_chats_days = 7")
    user.start().ask("Hello", "Hi.")
    assert user.sees("deletes a chat that has not been used for 7 days")
    user.window.application.save_now().result()
    with closing(sqlite3.connect(folders.store)) as store, store:
        store.execute("UPDATE chats SET updated = updated - 8 * 86400")
    user.window.navigator.catch_up()
    user.wait(lambda: user.titles() == [] and user.messages() == [])


def test_a_fresh_draft_in_an_old_chat_is_not_erased(user, policy):
    policy("keep_chats_days = 1")
    chats, conversation = user.start().window.application.chats, user.page.conversation
    chats.change(conversation, updated=1.0)
    user.box.insertPlainText("Half a thought")
    user.page.save_draft()
    chats.expire().result()
    assert user.start().box.toPlainText() == "Half a thought"


def test_with_downloads_off_the_first_run_says_whom_to_ask(newcomer, policy):
    policy('downloads = false\nallowed_models = ["smollm2-360m"]')
    newcomer.start(ready=False)
    assert newcomer.sees("chooses which models can be used, and has turned downloads off")
    assert newcomer.sees("Ask your IT department for one.")
    assert not newcomer.buttons("Download") + newcomer.buttons("Use a file from a disk…")
    newcomer.click("Settings")
    assert newcomer.buttons("Copy support details")


def test_only_allowed_models_are_offered(newcomer, policy):
    policy('allowed_models = ["smollm2-135m"]')
    newcomer.start(ready=False).wait(lambda: newcomer.buttons("Download"))
    assert list(newcomer.window.library.list.cards) == ["smollm2-135m"]
    assert not newcomer.buttons("See all models")


def test_a_slow_share_does_not_hold_the_window_up(
    newcomer, policy, tiny_model, tmp_path, monkeypatch
):
    shutil.copy(tiny_model, tmp_path / "House.gguf")
    policy(f"shared_models = '{tmp_path}'")
    answers, listing = threading.Event(), provided.models_at
    monkeypatch.setattr(provided, "models_at", lambda *given: answers.wait(60) and listing(*given))
    assert newcomer.start(ready=False).sees("it has not answered yet")
    answers.set()
    newcomer.wait(lambda: newcomer.box.isVisible() and newcomer.gauge.usage)
    newcomer.click("Models")
    assert newcomer.sees("Provided for everyone") and not newcomer.buttons("Remove")
    assert not newcomer.sees("cannot be opened")


def test_a_shared_model_goes_on_answering_when_its_share_is_lost(
    newcomer, policy, tiny_model, tmp_path
):
    shutil.copy(tiny_model, tmp_path / "House.gguf")
    policy(f"shared_models = '{tmp_path}'")
    newcomer.start(load_engine).window.change_settings({"max_tokens": 3})
    # As with a lost share, a mapped page of this can no longer be read.
    (tmp_path / "House.gguf").write_bytes(b"")
    newcomer.ask("Hello")
    assert newcomer.reply.stats.output_tokens == 3


def test_a_broken_policy_is_explained_and_chats_stay_readable(user, policy):
    user.ask("Hello", "Hi.")
    policy("downloads = flase")
    assert user.start(ready=False).sees("settings for Hearthside cannot be used")
    assert not user.buttons("Download")
    user.window.show_chat()
    user.wait(lambda: user.messages() == ["Hello", "Hi."])
    user.send("Anyone there?")
    assert user.sees("No model will run") and user.box.toPlainText() == "Anyone there?"


@pytest.fixture
def installed_with_updates(hub, tmp_path, monkeypatch):
    (tmp_path / "installation.json").write_text(json.dumps({"updates": hub.address + LATEST}))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ({"version": __version__}, "You have the latest version."),
        ({"version": "0.0.9"}, "You have the latest version."),
        ({"version": "10.0", "page": "file:///bin/sh"}, "10.0 is available. Ask your IT"),
        ({"version": "<b>99</b>"}, "does not name a version"),
        (["1.0"], "does not name a version"),
        (None, "refused the request"),
    ],
)
def test_updates_are_checked_only_when_asked(installed_with_updates, user, hub, answer, shown):
    if answer:
        hub.files[LATEST] = json.dumps(answer).encode()
    user.click("Settings")
    assert hub.requests == []
    user.click("Check for updates")
    user.wait(lambda: user.sees(shown))
    assert (len(hub.requests), user.buttons("Open its page")) == (1, [])


def test_policy_moves_the_update_address_or_removes_it(
    installed_with_updates, user, hub, policy, monkeypatch
):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    hub.files["/it/own/list"] = json.dumps({"version": "9.1.0", "page": hub.address}).encode()
    policy(f'updates = "{hub.address}/it/own/list"')
    user.start().click("Settings")
    user.click("Check for updates")
    user.click("Open its page")
    assert (opened, hub.requests) == ([hub.address], [("/it/own/list", None)])
    policy("updates = false")
    user.start().click("Settings")
    assert user.sees("takes care of updates") and not user.buttons("Check for updates")


def test_support_details_hold_no_text_of_the_users(user):
    secret = "Zeppelin"
    user.window.change_settings({"instructions": f"Call me {secret}."})
    user.ask(f"{secret} merger", f"{secret} is for sale.")
    try:
        float(f"\n{secret}")
    except ValueError:
        logging.getLogger("hearthside.ui").exception("Unexpected error")
    user.click("Settings")
    user.click("Copy support details")
    user.wait(lambda: user.sees("Copied."))
    details = QApplication.clipboard().text()
    assert all(part in details for part in (__version__, "CPU features", "Unexpected error"))
    assert secret not in details
