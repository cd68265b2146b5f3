"""The models page, the hub and an office server."""

from hearthside.runtime.loader import load_engine
from support.checkpoints import write_folder


def test_a_real_model_is_measured_while_the_page_is_open(real_user, monkeypatch):
    monkeypatch.setattr("hearthside.runtime.power.source", lambda: "mains")
    user = real_user
    user.click("Models")
    user.wait(lambda: user.sees("Estimated") and user.sees("for ten pages"))
    user.wait(lambda: user.sees("Measured"))
    user.click("Check the file")
    user.wait(lambda: user.sees("SmolLM2 135M is complete"))


def test_a_real_model_comes_from_the_hub_and_answers(real_user, hub, smollm2_135m):
    user, data = real_user, smollm2_135m.path.read_bytes()
    hub.publish("maker/Other-GGUF", {"other-Q4_0.gguf": data, "other-Q8_0.gguf": data + bytes(32)})
    user.click("Models")
    user.click("From Hugging Face…")
    user.fill("Name or link", "maker/Other-GGUF")
    user.click("Look it up")
    user.wait(lambda: user.sees("quickest kind on a processor"))
    user.close_dialog_with("Download")
    user.wait(lambda: user.models.chosen == "other-Q4_0")
    user.settings.change(temperature=0.0, max_tokens=12)
    user.ask("What is the capital of France?")
    assert "Paris" in user.reply.text and user.reply.model == "other-Q4_0"


def test_a_first_run_offers_what_another_program_has(
    newcomer, other_programs, tiny_model, tmp_path
):
    write_folder(other_programs, {".lmstudio/models/a/b/theirs.gguf": tiny_model.read_bytes()})
    user = newcomer.start(load_engine, ready=False)
    user.click("Use")
    user.wait_until_ready_to_chat()
    user.click("Models")
    (tmp_path / "disk").mkdir()
    user.click("Move the models")
    user.choose_file(tmp_path / "disk")
    user.wait(lambda: user.sees("Models are now kept in") and user.models.is_ready)


def test_the_window_says_so_for_as_long_as_text_leaves(real_user, office):
    user, office.key = real_user, "secret"
    user.click("Models")
    user.click("Office server…")
    user.fill("Address", office.address)
    user.click("Connect")
    user.wait(lambda: user.sees("needs a key"))
    user.fill("Key", "secret")
    user.click("Connect")
    user.close_dialog_with("Use this server")
    user.ask("Hello")
    assert user.messages() == ["Hello", "From afar."]
    user.start(load_engine)
    assert user.sees("are sent to the office server") and "sending to" in user.window_title
    user.models.choose("SmolLM2 135M")
    assert not user.sees("are sent to") and user.window_title == "Hearthside"
