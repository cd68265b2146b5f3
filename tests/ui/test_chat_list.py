from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hearthside.cli.main import run_command
from hearthside.ui.common import theme
from hearthside.ui.shell.launch import open_window
from support.driving import bytes_on_disk, install_model
from support.scripted import PAUSE


def click_chat(user, title):
    user.wait(lambda: title in user.titles())
    sidebar = user.window.sidebar
    (chat,) = [row for row in sidebar.model.rows if getattr(row, "title", None) == title]
    point = sidebar.view.visualRect(sidebar.model.index_of(chat.id)).center()
    user.qtbot.mouseClick(sidebar.view.viewport(), Qt.MouseButton.LeftButton, pos=point)
    user.wait(lambda: user.page.conversation.id == chat.id)


def test_each_chat_keeps_its_own_reply_and_draft(user, script):
    user.window.change_settings({"max_tokens": 100})
    script.will_say(f"Slow{PAUSE}answer.", "Quick answer.")
    user.send("First")
    user.wait(lambda: user.messages()[-1] == "Slow")
    user.box.insertPlainText("First's draft")
    user.press("Ctrl+N")
    user.send("Second")
    script.go_on()
    user.wait_for_reply()
    assert user.messages() == ["Second", "Quick answer."]
    click_chat(user, "First")
    user.wait(lambda: user.messages() == ["First", "Slow answer."])
    assert user.box.toPlainText() == "First's draft"


def test_a_new_chats_draft_comes_back_with_the_next_new_chat(user):
    user.ask("Old")
    user.press("Ctrl+N")
    user.box.insertPlainText("Half a thought")
    click_chat(user, "Old")
    user.click("New chat")
    assert user.box.toPlainText() == "Half a thought"


def test_a_search_that_finds_very_many_says_that_it_shows_the_latest(user, monkeypatch):
    for module in ("sidebar.panel", "sidebar.chat_list"):
        monkeypatch.setattr(f"hearthside.ui.{module}.MOST_FOUND", 2)
    for title in ("Rent in May", "Rent in June", "Rent in July"):
        user.press("Ctrl+N")
        user.ask(title)
    user.window.sidebar.search.setText("rent")
    user.wait(lambda: user.titles() == ["Rent in July", "Rent in June"])
    assert user.window.sidebar.model.rows[0] == "The latest 2 matches"
    user.window.sidebar.search.setText("rent may " + " ".join("r" + "." * n for n in range(300)))
    user.wait(lambda: user.titles() == ["Rent in May"])


def test_search_and_rename(qtbot, user):
    user.ask("About the lease", "The deposit is due.")
    user.press("Ctrl+N")
    user.ask("About lunch")
    user.press("Ctrl+F")
    qtbot.keyClicks(QApplication.focusWidget(), "depos")
    user.wait(lambda: user.titles() == ["About the lease"])
    user.press("Return")
    user.wait(lambda: user.messages()[0] == "About the lease")
    user.press("Esc")
    user.wait(lambda: len(user.titles()) == 2)

    user.press("F2")
    qtbot.keyClicks(QApplication.focusWidget(), "<b>Flat</b> & co")
    user.press("Return")
    user.wait(lambda: user.titles() == ["About lunch", "<b>Flat</b> & co"])
    assert user.sees("<b>Flat</b> & co")


def test_delete_can_be_undone_and_otherwise_leaves_nothing(qtbot, user, folders):
    user.ask("Qzxsecret plan", "Qzxsecret answer")
    for undo in (True, False):
        click_chat(user, "Qzxsecret plan")
        qtbot.keyClick(user.window.sidebar.view, Qt.Key.Key_Delete)
        user.wait(lambda: user.titles() == [])
        assert user.page.conversation.path() == []
        if undo:
            user.click("Undo")
            user.wait(lambda: user.messages() == ["Qzxsecret plan", "Qzxsecret answer"])
    user.quit()
    assert b"zxsecret" not in bytes_on_disk(folders.home)


def test_the_window_catches_up_with_a_command(user, capsys):
    user.ask("From the window")
    user.box.insertPlainText("Still typing")
    user.page.save_draft()
    user.window.application.save_now().result()
    chat_id = user.page.conversation.id
    assert (
        run_command(["ask", "From a script", "--chat", chat_id, "--max-tokens", "3"], None, None)
        == 0
    )
    user.window.navigator.catch_up()
    user.wait(lambda: "From a script" in user.messages())
    assert user.box.toPlainText() == "Still typing"


def test_a_chat_is_saved_as_a_file(user, tmp_path):
    user.ask("Question", "Answer")
    user.window.navigator.export(user.page.conversation.id)
    user.save_as(tmp_path / "chat.md")
    assert (
        (tmp_path / "chat.md")
        .read_text()
        .endswith("## You\n\nQuestion\n\n## Assistant\n\nAnswer\n")
    )


def test_zoom_and_theme_apply_at_once_and_are_remembered(user):
    def looks():
        body = user.transcript.views()[-1].body
        return body.document().defaultFont().pointSizeF(), user.window.grab().toImage().pixelColor(
            400, 500
        )

    user.ask("Hello")
    size, colour = looks()
    user.press("Ctrl+=")
    user.press("Ctrl+,")
    user.dialog().choices["theme"].setCurrentText("Dark")
    user.close_dialog_with("Save")
    assert colour.name() == theme.LIGHT.page
    for _ in ("now", "after a restart"):
        assert (looks()[0] > size, looks()[1].name()) == (True, theme.DARK.page)
        user.start()


def test_the_picker_and_the_advanced_settings_reload_the_model(user, folders, tiny_model, script):
    install_model(folders, tiny_model, "second", "R&D model")
    user.start().qtbot.keyClicks(user.page.meters.picker, "R")
    user.window.open_settings(advanced=True)
    user.dialog().choices["context"].setCurrentIndex(2)
    user.dialog().choices["temperature"].setCurrentIndex(1)
    user.close_dialog_with("Save")
    user.ask("Hello")
    assert (script.loads[-1].name, script.loads[-1].context) == ("R&D model", 4096)
    assert script.samplings[-1].temperature == 0
    assert user.gauge.usage.size == 4096


def test_instructions_for_new_chats_apply_to_the_one_that_is_waiting(user, script):
    user.window.change_settings({"instructions": "Be brief."})
    user.ask("First")
    assert "Be brief." in script.prompts[-1]
    user.press("Ctrl+N")
    user.box.insertPlainText("Second")
    click_chat(user, "First")
    user.window.change_settings({"instructions": ""})
    user.press("Ctrl+N")
    user.ask("")
    assert script.prompts[-1].startswith("<|im_start|>user\nSecond")


def test_a_message_refused_after_leaving_its_chat_is_still_there(user, script):
    script.may_load.clear()
    user.start(ready=False).send(paste := "Long paste.\n" + "word " * 3000 + "end")
    user.press("Ctrl+N")
    user.box.insertPlainText("Something else")
    script.may_load.set()
    user.click("Open that chat")
    user.wait(lambda: user.box.toPlainText() == paste)
    assert user.titles() == ["Long paste"]


def test_the_chosen_model_comes_back_after_a_reply_on_another(user, folders, tiny_model, script):
    install_model(folders, tiny_model, "second")
    script.will_say(f"Slow{PAUSE}answer.")
    user.send("First")
    user.wait(lambda: user.messages()[-1] == "Slow")
    user.page.model.choose("second")
    user.press("Ctrl+N")
    user.send("Second")
    user.page.model.choose("scripted")
    script.go_on()
    user.wait_for_reply()
    user.wait(lambda: user.page.model.is_ready)
    assert [model.name for model in script.loads] == ["Scripted", "second", "Scripted"]


def test_a_second_window_leaves_the_first_its_undo(user, folders, script):
    user.ask("Keep me")
    user.window.navigator.delete(user.page.conversation.id)
    with open_window(folders, script.load):
        pass
    user.click("Undo")
    user.wait(lambda: user.titles() == ["Keep me"])


def test_a_chat_that_a_command_deletes_in_mid_reply_stays_deleted(user, script):
    script.will_say(f"Slow{PAUSE}answer.")
    user.send("Doomed")
    user.wait(lambda: user.titles() == ["Doomed"])
    assert run_command(["chats", "delete", user.page.conversation.id], None, None) == 0
    user.window.navigator.catch_up()
    script.go_on()
    user.wait(lambda: user.page.conversation.path() == [] and user.titles() == [])
