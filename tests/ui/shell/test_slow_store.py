"""The window's thread never waits for the store."""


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
