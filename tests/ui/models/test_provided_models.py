"""The models that an organization allows or shares."""

import shutil
import threading

from hearthside.model_library import preinstalled
from hearthside.runtime.loader import load_engine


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
    assert newcomer.models.offered() == ["SmolLM2 135M"]
    assert not newcomer.buttons("See all models")


def test_a_slow_share_does_not_hold_the_window_up(
    newcomer, policy, tiny_model, tmp_path, monkeypatch
):
    shutil.copy(tiny_model, tmp_path / "House.gguf")
    policy(f"shared_models = '{tmp_path}'")
    answers, listing = threading.Event(), preinstalled.models_at
    monkeypatch.setattr(
        preinstalled, "models_at", lambda *given: answers.wait(60) and listing(*given)
    )
    assert newcomer.start(ready=False).sees("it has not answered yet")
    answers.set()
    newcomer.wait_until_ready_to_chat()
    newcomer.click("Models")
    assert newcomer.sees("Provided for everyone") and not newcomer.buttons("Remove")
    assert not newcomer.sees("cannot be opened")


def test_a_shared_model_goes_on_answering_when_its_share_is_lost(
    newcomer, policy, tiny_model, tmp_path
):
    shutil.copy(tiny_model, tmp_path / "House.gguf")
    policy(f"shared_models = '{tmp_path}'")
    newcomer.start(load_engine).settings.change(max_tokens=3)
    # As with a lost share, a mapped page of this can no longer be read.
    (tmp_path / "House.gguf").write_bytes(b"")
    newcomer.ask("Hello")
    assert newcomer.reply.stats.output_tokens == 3
