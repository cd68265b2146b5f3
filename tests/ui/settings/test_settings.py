"""What the settings dialog changes, and the archive of all chats."""

from hearthside.ui.common import theme
from support.driving import install_model


def test_zoom_and_theme_apply_at_once_and_are_remembered(user):
    def looks():
        user.wait(user.messages)
        return user.last_message.text_size, user.colour_at(400, 500)

    user.ask("Hello")
    size, colour = looks()
    user.press("Ctrl+=")
    user.press("Ctrl+,")
    user.choose("Appearance", "Dark")
    user.close_dialog_with("Save")
    assert colour == theme.LIGHT.page
    for _ in ("now", "after a restart"):
        assert (looks()[0] > size, looks()[1]) == (True, theme.DARK.page)
        user.start()


def test_the_picker_and_the_advanced_settings_reload_the_model(user, folders, tiny_model, script):
    install_model(folders, tiny_model, "second", "R&D model")
    user.start().models.choose_by_key("R")
    user.click("Settings")
    user.click("Advanced")
    user.choose("Context", "4,096 tokens")
    user.choose("Variety (temperature)", "always the same answer")
    user.close_dialog_with("Save")
    user.ask("Hello")
    assert (script.loads[-1].name, script.loads[-1].context) == ("R&D model", 4096)
    assert script.samplings[-1].temperature == 0
    assert user.meters.usage.size == 4096


def test_instructions_for_new_chats_apply_to_the_one_that_is_waiting(user, script):
    user.settings.change(instructions="Be brief.")
    user.ask("First")
    assert "Be brief." in script.prompts[-1]
    user.new_chat()
    user.box.add("Second")
    user.sidebar.open("First")
    user.settings.change(instructions="")
    user.new_chat()
    user.ask("")
    assert script.prompts[-1].startswith("<|im_start|>user\nSecond")


def test_settings_saves_all_chats_and_brings_a_deleted_one_back(user, tmp_path):
    user.ask("Hello")
    user.click("Settings")
    user.click("Save all chats…")
    user.save_as(tmp_path / "all.zip")
    user.close_dialog_with("Cancel")
    user.sidebar.delete("Hello")
    user.sidebar.let_undo_lapse()
    user.wait(lambda: user.titles() == [])
    user.click("Settings")
    user.click("Restore from a file…")
    user.choose_file(tmp_path / "all.zip")
    user.wait(lambda: user.sees("Restored 1 chat") and user.titles() == ["Hello"])
