"""Commands get the helper models when they can, and go on without them when they cannot."""

import json
import os
import shutil

import pytest

from hearthside.app.application import Application
from hearthside.cli.console import Console
from hearthside.cli.helper_models import fetch_helpers
from hearthside.cli.main import run_command
from hearthside.features.models.helpers import installed_helpers

pytestmark = pytest.mark.usefixtures("hub_helpers")


@pytest.fixture
def fetch(folders, capsys):
    """Call it for the ids of the helpers that are then installed, and the lines on stderr."""

    def run():
        console = Console()
        with Application(folders, console.mailbox.post) as application:
            fetch_helpers(application, console)
            ids = [model.id for model in installed_helpers(application.models)]
        out, err = capsys.readouterr()
        assert out == ""
        return ids, err.splitlines()

    return run


@pytest.fixture
def command(capsys):
    def run(*words, status=0):
        assert run_command(list(map(str, words)), None, None) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def test_they_are_fetched_once_with_a_line_that_says_so(fetch, hub):
    ids, lines = fetch()
    assert ids == ["finder", "checker"] and "Getting the helper models" in lines[0]
    hub.requests.clear()
    assert (fetch(), hub.requests) == ((ids, []), [])


def test_a_failure_is_one_line_and_is_not_tried_again_that_day(fetch, hub, folders):
    hub.is_down = lambda: True
    ids, (line,) = fetch()
    assert ids == [] and "could not be reached" in line and "models get finder" in line
    hub.is_down = lambda: False
    ids, (line,) = fetch()
    assert (ids, len(hub.requests)) == ([], 1) and "less than a day ago" in line
    os.utime(folders.home / "helper-download-failed", (0, 0))
    assert fetch()[0] == ["finder", "checker"]


def test_a_busy_hub_is_not_waited_for(fetch, hub):
    hub.errors = [None, None, (429, {"Retry-After": "300"})]
    ids, lines = fetch()
    assert ids == ["finder"]
    assert lines[-1].endswith("is busy. To get them, run “hearthside models get checker”.")


@pytest.mark.parametrize("rule", ["downloads = false", 'allowed_models = ["talker"]', "broken"])
def test_nothing_is_fetched_or_said_where_the_policy_forbids_it(fetch, hub, policy, rule):
    policy(rule)
    assert (fetch(), hub.requests) == (([], []), [])


def test_the_environment_can_turn_fetching_off(fetch, hub, monkeypatch):
    monkeypatch.setenv("HEARTHSIDE_FETCH_HELPERS", "0")
    assert (fetch(), hub.requests) == (([], []), [])


def test_only_what_is_allowed_is_fetched_and_from_the_mirror(fetch, hub, policy, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"{hub.address}/empty")
    policy(f'allowed_models = ["checker"]\nmirror = "{hub.address}"')
    assert fetch()[0] == ["checker"]


def test_a_shared_folder_provides_them_even_while_out_of_reach(
    fetch, hub, policy, tiny_model, tmp_path
):
    share = tmp_path / "share"
    policy(f"shared_models = '{share}'")
    assert fetch() == ([], [])
    share.mkdir()
    for name in ("Hearthside-model-finder.gguf", "checker.gguf"):
        shutil.copy(tiny_model, share / name)
    assert (fetch(), hub.requests) == ((["finder", "checker"], []), [])


def test_the_models_command_manages_them_and_keeps_them_out_of_its_chat_list(
    command, hub, tmp_path
):
    assert "models get finder" in command("models", "verify", "finder", status=3)
    path = command("models", "get", "finder", "--json")["path"]
    assert command("models", "get", "finder", "--json")["path"] == path and len(hub.requests) == 1
    assert [each["id"] for each in command("models", "list", "--json")] == ["talker"]
    assert "checker" in command("models", "list")
    listed = command("models", "list", "--helpers", "--json")
    assert [(each["role"], each["installed"]) for each in listed] == [
        ("meaning", True),
        ("checking", False),
    ]
    assert "intact" in command("models", "verify", "finder")
    copy = shutil.copy(path, tmp_path)
    command("models", "remove", "finder")
    assert command("doctor", "--json")["helper_models"] == []
    assert "helper model" in command("models", "add", copy, "--in-place", status=3)
    command("models", "add", copy)
    report = command("doctor", "--json")
    assert (report["models"], report["helper_models"]) == ([], ["finder"])
