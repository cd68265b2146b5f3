"""A model that only Ollama can run, in the window and in the commands."""

import pytest

from engine.remote.ollama_mock import OllamaMock
from hearthside.runtime.loader import load_engine
from model_library.test_ollama_layout import give_to_ollama, write_header
from support.commands import as_json, run


@pytest.fixture
def ollama(other_programs, tmp_path, monkeypatch):
    give_to_ollama(other_programs, "gemma3", write_header(tmp_path / "blob", "gemma3"))
    server = OllamaMock()
    server.models["gemma3:latest"] = {}
    monkeypatch.setattr("hearthside.ui.models.page.OLLAMA_ADDRESS", server.address)
    yield server
    server.stop()


def test_the_window_offers_it_through_ollama(newcomer, ollama):
    user = newcomer.start(load_engine, ready=False)
    user.wait(lambda: user.sees("Only Ollama can run this file"))
    user.click("Use through Ollama…")
    user.click("Connect")
    user.close_dialog_with("Use this server")
    user.wait_until_ready_to_chat()
    user.ask("Hello")
    assert user.messages() == ["Hello", "From afar."]
    assert ollama.bodies[0]["model"] == "gemma3:latest"


def test_it_is_not_offered_where_servers_are_forbidden(newcomer, ollama, policy):
    policy("office_server = false")
    user = newcomer.start(load_engine, ready=False)
    user.wait(lambda: user.sees("your organization forbids that"))
    assert not user.buttons("Use through Ollama…")


def test_the_commands_say_how_to_use_it(ollama):
    assert [each["needs_ollama"] for each in as_json("models", "find")] == [True]
    listing, advice = run("models", "find")
    assert "needs Ollama" in listing and "models connect" in advice
    assert "gemma3" in as_json("models", "connect", ollama.address, "--model", "gemma3")["name"]
