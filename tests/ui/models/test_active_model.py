"""Choosing, loading and resting the model that answers."""

import pytest

from hearthside.runtime.loader import load_engine
from support.driving import install_model
from support.scripted import PAUSE


def test_a_note_about_the_model_is_shown(user, script):
    script.notes = ("Hearthside guessed the ChatML format.",)
    assert user.start().sees("guessed the ChatML format")


def test_a_resting_model_says_so_and_wakes_at_the_first_key(user, script):
    user.ask("the lease " * 50)
    user.settings.change_unnoticed(unload_after_s=0.05)
    user.wait(lambda: user.meters.phase == "Resting")
    assert user.meters.usage and len(script.loads) == 1
    user.settings.change_unnoticed(unload_after_s=None)
    user.box.add("A")
    user.wait(lambda: user.meters.phase == "Ready")
    user.ask("nd then?")
    assert len(script.loads) == 2 and user.reply.stats.reused_tokens > 500


def test_the_chosen_model_comes_back_after_a_reply_on_another(user, folders, tiny_model, script):
    install_model(folders, tiny_model, "second")
    script.loads.clear()
    user.start()
    script.will_say(f"Slow{PAUSE}answer.")
    user.send("First")
    user.wait(lambda: user.messages()[-1] == "Slow")
    user.models.choose("second")
    user.new_chat()
    user.send("Second")
    user.models.choose("Scripted")
    script.go_on()
    user.wait_for_reply()
    user.wait(lambda: user.models.is_ready)
    assert [model.name for model in script.loads] == ["Scripted", "second", "Scripted"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "is cut short"),
        (lambda path: path.write_text("Not a model"), "not a GGUF model"),
    ],
)
def test_a_bad_model_file_is_named_and_the_message_waits_for_a_good_one(
    newcomer, folders, tiny_model, tmp_path, spoil, words
):
    copy = tmp_path / "copy.gguf"
    copy.write_bytes(tiny_model.read_bytes())
    model = install_model(folders, copy, "smollm2-360m")
    spoil(model.path)
    user = newcomer.start(load_engine, ready=False)
    user.wait(lambda: user.sees(words))
    assert user.buttons("Get it again")

    user.settings.change(max_tokens=5)
    user.ask("Keep this")
    user.wait(lambda: user.sees(words))
    assert user.messages() == ["Keep this", ""]
    assert user.meters.phase == "Not loaded"

    model.path.write_bytes(tiny_model.read_bytes())
    user.click("Try again")
    user.wait_for_reply()
    assert user.reply.stats.output_tokens == 5
    assert not user.sees(words)
