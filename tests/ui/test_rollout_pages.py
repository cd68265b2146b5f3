"""The models page, the hub, an office server and sizing, in the window."""

from hearthside.runtime.loader import load_engine
from support.checkpoints import write_folder
from support.prose import report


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
    user.dialog().name.setText("maker/Other-GGUF")
    user.click("Look it up")
    user.wait(lambda: user.sees("quickest kind on a processor"))
    user.close_dialog_with("Download")
    user.wait(lambda: user.page.meters.picker.currentText() == "other-Q4_0")
    user.window.change_settings({"temperature": 0.0, "max_tokens": 12})
    user.ask("What is the capital of France?")
    assert "Paris" in user.reply.text and user.reply.model == "other-Q4_0"


def test_a_first_run_offers_what_another_program_has(
    newcomer, other_programs, tiny_model, tmp_path
):
    write_folder(other_programs, {".lmstudio/models/a/b/theirs.gguf": tiny_model.read_bytes()})
    user = newcomer.start(load_engine, ready=False)
    user.click("Use")
    user.wait(lambda: user.box.isVisible() and user.gauge.usage)
    user.click("Models")
    user.window.library.move_to(tmp_path / "disk")
    user.wait(lambda: user.sees("Models are now kept in") and user.page.model.is_ready)


def test_the_window_says_so_for_as_long_as_text_leaves(real_user, office):
    user, office.key = real_user, "secret"
    user.click("Models")
    user.click("Office server…")
    user.dialog().address.setText(office.address)
    user.click("Connect")
    user.wait(lambda: user.sees("needs a key"))
    user.dialog().key.setText("secret")
    user.click("Connect")
    user.close_dialog_with("Use this server")
    user.ask("Hello")
    assert user.messages() == ["Hello", "From afar."]
    user.start(load_engine)
    assert user.sees("are sent to the office server") and "sending to" in user.window.windowTitle()
    user.page.model.choose("smollm2-135m")
    assert not user.sees("are sent to") and user.window.windowTitle() == "Hearthside"


def test_sizing_runs_a_real_model_and_follows_the_limits(real_user, tmp_path):
    user = real_user
    user.window.change_settings({"max_tokens": 8})
    (tmp_path / "report.txt").write_text(report(900))
    user.click("Models")
    user.click("Size a rollout")
    user.click("Run the test")
    assert user.sees("The test needs a document")
    page = user.window.sizing
    user.drop(tmp_path / "report.txt")
    user.wait(lambda: user.sees("report.txt") and not user.sees("Reading"))
    page.users.setText("1, 2")
    page.mix.setCurrentIndex(0)
    page.speed.setValue(0.1)
    page.wait.setValue(1000)
    user.click("Run the test")
    user.wait(lambda: user.sees("comfortably serves at least 2 people"))
    page.speed.setValue(1000)
    user.wait(lambda: user.sees("does not serve even 1 person"))
    user.click("Save the report…")
    user.save_as(tmp_path / "report.html")
    assert "does not serve even 1 person" in (tmp_path / "report.html").read_text("utf-8")
