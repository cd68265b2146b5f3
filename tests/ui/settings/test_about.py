"""Updates and support details."""

import json
import logging
import sys

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from hearthside import __version__

LATEST = "/a/b/latest.json"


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
    user.settings.change(instructions=f"Call me {secret}.")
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
