"""Each policy, and the offline edition, as the commands meet them."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from hearthside.cli.main import run_command
from support.driving import bytes_on_disk, install_model
from support.hub import Hub

ASK = ("ask", "Hello", "--max-tokens", "2")


@pytest.fixture
def command(hub, tiny_model, monkeypatch, capsys):
    """Returns the JSON of a command that works, and the message of one that is refused."""
    for name in ("large", "middle", "small"):
        hub.offer(name, tiny_model.read_bytes())
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)

    def run(*words, status=0):
        returned = run_command([*map(str, words), "--json"], None, None)
        out, err = capsys.readouterr()
        assert returned == status, err
        return err if status else json.loads(out)

    return run


def listed(command):
    return {model["id"]: model["installed"] for model in command("models", "list")}


def test_a_shared_folder_is_used_in_place_and_never_changed(
    command, policy, tiny_model, tmp_path, folders, hub
):
    share = tmp_path / "Gemeinsame Modelle"
    share.mkdir()
    for name in ("middle.gguf", "House Style.GGUF", "notes.txt"):
        shutil.copy(tiny_model, share / name)
    before = {file: file.stat().st_mtime_ns for file in (share, *share.iterdir())}
    policy(f"shared_models = '{share}'")
    assert listed(command) == {"middle": True, "house-style": True, "large": False, "small": False}
    assert command(*ASK, "--model", "house-style")["stats"]["output_tokens"] == 2
    assert command("models", "verify", "middle")["provided"]
    assert "Only an administrator" in command("models", "remove", "middle", status=3)
    assert {file: file.stat().st_mtime_ns for file in (share, *share.iterdir())} == before
    assert (list(folders.models.glob("*.gguf")), hub.requests) == ([], [])


def test_a_share_out_of_reach_is_named_and_starts_no_download(command, policy, tmp_path, hub):
    policy(f"shared_models = '{tmp_path / 'gone'}'")
    assert command(*ASK, status=3).count("model folder") == 1
    assert hub.requests == []
    assert "cannot be opened" in command("doctor")["problems"][0]


def test_a_mirror_takes_the_hubs_place_and_its_files_are_checked(command, policy, hub, request):
    mirror = Hub()
    request.addfinalizer(mirror.stop)
    mirror.files = {
        path: data[::-1] if "large" in path else data for path, data in hub.files.items()
    }
    policy(f'mirror = "{mirror.address}/"')
    assert command("models", "get", "small")["installed"]
    assert "damaged" in command("models", "get", "large", status=3)
    assert hub.requests == []


def test_only_allowed_models_are_listed_fetched_added_or_run(
    command, policy, folders, tiny_model, hub
):
    install_model(folders, tiny_model, "large")
    policy('allowed_models = ["middle"]')
    assert listed(command) == {"middle": False}
    for refused in (
        ("models", "get", "small"),
        ("models", "add", tiny_model),
        (*ASK, "--model", "large"),
        (*ASK, "--model", tiny_model),
        ("doctor", "--self-test", "--model", tiny_model),
    ):
        assert "does not allow" in command(*refused, status=3)
    assert hub.requests == []
    command(*ASK)
    assert listed(command) == {"middle": True}
    assert command("models", "remove", "large")["removed"]


def test_with_downloads_off_nothing_is_fetched_and_a_file_will_do(command, policy, hub, tiny_model):
    policy("downloads = false")
    for refused in (ASK, ("models", "get", "small"), (*ASK, "--model", "small")):
        assert "turned model downloads off" in command(*refused, status=3)
    assert (listed(command), hub.requests) == ({}, [])
    command("models", "add", tiny_model)
    assert command(*ASK)["finish"] == "length"


def test_old_chats_are_erased_from_the_disk_and_newer_ones_stay(command, policy, folders):
    ids = [command("ask", text, "--max-tokens", 1)["chat"] for text in ("Zeppelin", "Quokka")]
    with closing(sqlite3.connect(folders.store)) as store, store:
        for chat_id, days in zip(ids, (30.1, 29.9), strict=True):
            store.execute(
                "UPDATE chats SET updated = updated - ? WHERE id = ?", (days * 86400, chat_id)
            )
    policy("keep_chats_days = 30\nmisspelt = true")
    assert len(command("chats", "list")) == 2, "a broken policy deletes nothing"
    policy("keep_chats_days = 30")
    assert [chat["id"] for chat in command("chats", "list")] == ids[1:]
    stored = bytes_on_disk(folders.home).lower()
    assert (b"zeppelin" in stored, b"quokka" in stored) == (False, True)


def test_instructions_are_a_default_until_they_are_locked(command, policy):
    def prompt_tokens(*words):
        return command(*ASK, *words)["stats"]["prompt_tokens"]

    bare, ours = prompt_tokens(), "Answer in formal British English, and never give legal advice."
    policy(f'instructions = "{ours}"')
    governed = prompt_tokens()
    assert governed > prompt_tokens("--system", "Be brief.") > bare
    policy(f'instructions = "{ours}"\nlock_instructions = true')
    assert prompt_tokens() == governed
    assert "sets the instructions" in command(*ASK, "--system", "Be brief.", status=3)


def test_a_broken_policy_runs_nothing_and_leaves_chats_readable(command, policy, tiny_model, hub):
    chat_id = command(*ASK)["chat"]
    requests = len(hub.requests)
    policy("downloads = maybe")
    for refused in (ASK, (*ASK, "--model", tiny_model), ("models", "get", "large"), ("doctor",)):
        assert command(*refused, status=3).count("settings for Hearthside cannot be used") == 1
    assert command("chats", "show", chat_id)["messages"][0]["text"] == "Hello"
    assert len(hub.requests) == requests


def test_doctor_reports_the_policy_in_force(command, policy, tmp_path):
    assert command("doctor")["policy"] is None
    policy('downloads = false\nallowed_models = ["small"]')
    file = str(tmp_path / "policy.toml")
    assert command("doctor")["policy"] == {
        "file": file,
        "downloads": False,
        "allowed_models": ["small"],
    }


def test_an_offline_editions_file_installs_as_the_catalogs_model(
    command, policy, tiny_model, tmp_path, hub
):
    policy('allowed_models = ["middle"]\ndownloads = false')
    file = tmp_path / "Hearthside-model-middle.gguf"
    file.write_bytes(tiny_model.read_bytes()[:-1] + b"!")
    assert "is damaged" in command("models", "add", file, status=3)
    assert listed(command) == {}
    shutil.copy(tiny_model, file)
    assert command("models", "add", file)["name"] == "Middle"
    assert (listed(command), hub.requests) == ({"middle": True}, [])


def test_a_model_installed_for_all_users_answers_at_once(
    command, tiny_model, tmp_path, monkeypatch, hub
):
    (tmp_path / "installation.json").write_text("{}")
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert not any(listed(command).values())
    (tmp_path / "models").mkdir()
    shutil.copy(tiny_model, tmp_path / "models/Hearthside-model-large.gguf")
    assert command(*ASK)["finish"] == "length"
    assert (listed(command)["large"], hub.requests) == (True, [])
