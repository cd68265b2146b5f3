"""The window's thread never waits for the store."""

from support.editing import LETTER, editor, mended


def test_the_window_goes_on_while_the_store_is_stuck(user, tmp_path):
    for text in ("First chat", "Second chat"):
        user.new_chat()
        user.ask(text)
    user.wait(lambda: len(user.titles()) == 2)
    with user.store.stuck():
        user.sidebar.click(1)
        user.new_chat()
        user.type("Typed meanwhile")
        user.new_chat(private=True)
        user.new_chat()
        assert user.box.text == "Typed meanwhile"
        user.sidebar.choose_from_menu("First chat", "Save as a file…")
        user.sidebar.choose_from_menu("Second chat", "Delete")
        user.leave_and_come_back()
    user.save_as(tmp_path / "first.txt")
    user.wait(lambda: user.titles() == ["First chat"])


def test_closing_waits_for_the_store_without_freezing(user):
    with user.store.stuck():
        user.type("Last words")
        user.close_window()
        user.type("!")
        assert user.has_window_open and user.box.text == "Last words!"
    user.wait(lambda: not user.has_window_open)
    assert user.start().box.text == "Last words!"


def test_a_deleted_chat_stays_deleted_however_slow_the_store(user):
    for text in ("First chat", "Second chat"):
        user.new_chat()
        user.ask(text)
    user.wait(lambda: len(user.titles()) == 2)
    with user.store.stuck():
        user.sidebar.click(1)
        user.sidebar.delete("First chat")
        user.sidebar.click(1)
    user.wait_until_idle()
    assert user.messages()[0] == "Second chat"
    user.start().wait(lambda: user.titles() == ["Second chat"])


def test_a_text_job_goes_on_while_the_store_is_stuck(user, script):
    script.respond = editor(mended)
    with user.store.stuck():
        user.send(f"Proofread this:\n\n{LETTER}")
        user.wait_for_task()
    assert user.reply.text == mended(LETTER)


def test_closing_twice_on_a_full_disk_asks_once(user):
    user.store.fill_the_disk()
    user.box.add("word " * 8000)
    with user.store.stuck():
        user.close_window()
        user.close_window()
    user.close_dialog_with("Cancel")
    assert user.has_window_open and not user.sees("Your latest changes are not saved")
