"""A huge paste into a field of one line does not slow the window."""

from PySide6.QtWidgets import QApplication


def test_a_title_and_a_search_take_only_the_start_of_a_huge_paste(user):
    user.ask("Question")
    user.wait(user.titles)
    QApplication.clipboard().setText("今日は天気です。" * 30_000)
    for keys in ("F2", "Ctrl+V", "Return"):
        user.press(keys)
    user.wait(lambda: user.titles() != ["Question"])
    assert len(user.titles()[0]) == 500
    for keys in ("Ctrl+F", "Ctrl+V"):
        user.press(keys)
    assert len(QApplication.focusWidget().text()) == 500
    QApplication.clipboard().clear()
