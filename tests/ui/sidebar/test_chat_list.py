"""Searching, renaming, deleting and saving chats."""

from support.driving import bytes_on_disk


def test_a_search_that_finds_very_many_says_that_it_shows_the_latest(user, monkeypatch):
    for module in ("sidebar.panel", "sidebar.chat_list"):
        monkeypatch.setattr(f"hearthside.ui.{module}.MOST_FOUND", 2)
    for title in ("Rent in May", "Rent in June", "Rent in July"):
        user.new_chat()
        user.ask(title)
    user.sidebar.search("rent")
    user.wait(lambda: user.titles() == ["Rent in July", "Rent in June"])
    assert user.sidebar.lines()[0] == "The latest 2 matches"
    user.sidebar.search("rent may " + " ".join("r" + "." * n for n in range(300)))
    user.wait(lambda: user.titles() == ["Rent in May"])


def test_search_and_rename(user):
    user.ask("About the lease", "The deposit is due.")
    user.new_chat()
    user.ask("About lunch")
    user.press("Ctrl+F")
    user.type("depos")
    user.wait(lambda: user.titles() == ["About the lease"])
    user.press("Return")
    user.wait(lambda: user.messages()[:1] == ["About the lease"])
    user.press("Esc")
    user.wait(lambda: len(user.titles()) == 2)

    user.press("F2")
    user.type("<b>Flat</b> & co")
    user.press("Return")
    user.wait(lambda: user.titles() == ["About lunch", "<b>Flat</b> & co"])
    assert user.sees("<b>Flat</b> & co")


def test_delete_can_be_undone_and_otherwise_leaves_nothing(user, folders):
    user.ask("Qzxsecret plan", "Qzxsecret answer")
    for undo in (True, False):
        user.sidebar.open("Qzxsecret plan")
        user.sidebar.press_delete()
        user.wait(lambda: user.titles() == [] and user.messages() == [])
        assert user.chat.history() == []
        if undo:
            user.click("Undo")
            user.wait(lambda: user.messages() == ["Qzxsecret plan", "Qzxsecret answer"])
    user.quit()
    assert b"zxsecret" not in bytes_on_disk(folders.home)


def test_a_chat_is_saved_as_a_file(user, tmp_path):
    user.ask("Question", "Answer")
    user.sidebar.choose_from_menu("Question", "Save as a file…")
    user.save_as(tmp_path / "chat.md")
    assert (
        (tmp_path / "chat.md")
        .read_text()
        .endswith("## You\n\nQuestion\n\n## Assistant\n\nAnswer\n")
    )


def test_each_of_several_deletions_can_be_undone(user):
    for title in ("First", "Second", "Third"):
        user.new_chat()
        user.ask(title)
    for title in ("First", "Second", "Third"):
        user.sidebar.delete(title)
    for _ in range(2):
        user.sidebar.undo_delete()
    user.notice("Deleted “First”")
    user.sidebar.let_undo_lapse()
    user.start().wait(lambda: user.titles() == ["Third", "Second"])


def test_a_name_with_a_dot_in_it_gets_its_suffix_and_replaces_nothing_unasked(user, tmp_path):
    user.ask("Letter")
    for outcome in ("Saved as Letter v1.2.docx", "There is already a file called Letter v1.2.docx"):
        user.sidebar.choose_from_menu("Letter", "Save as a file…")
        user.choose_file(tmp_path / "Letter v1.2")
        user.notice(outcome)
