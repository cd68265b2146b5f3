"""A model of another role shares the catalog, downloads and policy, and is kept out of chat."""

import json
import shutil

import pytest

from hearthside.cli.main import run_command
from hearthside.common.errors import DownloadError, PolicyError
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.features.models.manager import ModelManager
from hearthside.model_library.catalog import load_catalog, role_in
from hearthside.model_library.preinstalled import models_at
from hearthside.model_library.progress import ProgressTracker


@pytest.fixture
def finder(hub, tiny_model, monkeypatch):
    """A model for meaning. It is first in the catalog, so only its role keeps it out of chat."""
    finder = hub.offer("finder", tiny_model.read_bytes(), role="meaning")
    hub.offer("talker", tiny_model.read_bytes())
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)
    return finder


@pytest.fixture
def manager(folders, finder):
    def with_policy(**policy):
        folders.models.mkdir(parents=True, exist_ok=True)
        return ModelManager(folders.models, lambda event: None, Policy(**policy), Installation())

    return with_policy


def ids(models):
    return [model.id for model in models]


def test_it_downloads_through_a_break_and_can_be_checked_and_removed(manager, finder, hub):
    models = manager()
    hub.cuts = [1000]
    installed = models.get(models.from_catalog("finder", "meaning"), ProgressTracker())
    assert hub.requests[-1][1] == "bytes=1000-"
    assert manager().usable("meaning") == [installed] == [models.find("finder", "meaning")]
    assert "intact" in models.verify(models.installed("finder"), ProgressTracker())
    models.remove("finder")
    assert models.usable("meaning") == [] and not installed.path.exists()


def test_the_policy_governs_it(manager, finder, hub):
    for policy in ({"downloads": False}, {"allowed_models": ("talker",)}):
        with pytest.raises(PolicyError):
            manager(**policy).get(finder, ProgressTracker())
    assert hub.requests == []
    with pytest.raises(DownloadError, match="refused"):
        manager(mirror=f"{hub.address}/empty").get(finder, ProgressTracker())
    manager(allowed_models=("finder",)).get(finder, ProgressTracker())
    assert ids(manager(allowed_models=("finder",)).usable("meaning")) == ["finder"]
    assert manager(allowed_models=("talker",)).usable("meaning") == []


def test_it_is_never_offered_or_chosen_for_chat(manager, finder, capsys):
    models = manager()
    assert ids(models.offered()) == ids(models.suitable()) == ids([models.starter()]) == ["talker"]
    assert manager(allowed_models=("finder",)).offered() == []
    assert models.alternative_to(finder) is None
    models.get(finder, ProgressTracker())
    assert (models.usable(), models.default("finder")) == ([], None)
    assert run_command(["models", "list", "--json"], None, None) == 0
    assert [each["id"] for each in json.loads(capsys.readouterr().out)] == ["talker"]
    assert run_command(["ask", "Hello", "--model", "finder"], None, None) == 3
    assert "another kind of work" in capsys.readouterr().err


def test_a_shared_or_offline_file_keeps_its_role(manager, finder, hub, tiny_model, tmp_path):
    file = tmp_path / finder.offline_file_name
    shutil.copy(tiny_model, file)
    assert [model.role for model in models_at(file, hub.catalog)] == ["meaning"]
    assert manager().add(file, ProgressTracker()).role == "meaning"


def test_what_names_no_role_is_for_chat_and_is_stored_as_it_was_released(manager, folders):
    assert load_catalog().find("smollm2-360m").role == "chat"
    models = manager()
    assert models.get(models.starter(), ProgressTracker()).role == "chat"
    record = json.loads((folders.models / "talker.json").read_text())
    assert list(record) == ["name", "bytes", "sha256", "origin", "parts"]
    with pytest.raises(ValueError, match="not a model's role"):
        role_in({"role": "chatt"})
