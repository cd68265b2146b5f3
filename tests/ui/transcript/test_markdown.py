import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QFont, QTextCursor
from PySide6.QtWidgets import QApplication, QDialog

from hearthside.chat.export.plain import as_plain
from hearthside.chat.markdown import MarkdownStream, parse
from hearthside.ui.common import theme
from hearthside.ui.common.clipboard import CopyButton
from hearthside.ui.transcript import highlight
from hearthside.ui.transcript.text_views import MarkdownView

PIECES = ["word ", "**bold**", "*", "`x`", "\n", "\n\n", "- ", "1. ", "  ", "    ", "# ", "> "]
PIECES += [
    "```\n",
    "```python\n",
    "|a|\n|-|\n",
    "---\n",
    "| a | b |\n",
    "|---|--:|\n",
    "[l](http://a)",
    "שלום",
]
markdown = st.lists(st.sampled_from(PIECES), max_size=22).map("".join)


def view_of(text):
    view = MarkdownView(QFont())
    view.set_width(500)
    view.set_text(text)
    return view


@pytest.fixture
def show(qtbot):
    def show(text):
        view = view_of(text)
        qtbot.addWidget(view)
        view.show()
        return view

    return show


@given(markdown)
def test_parsing_as_it_grows_equals_parsing_at_once(text):
    stream = MarkdownStream()
    for end in range(len(text) + 1):
        assert stream.parse(text[:end]) == MarkdownStream().parse(text[:end])


def test_typesetting_as_it_grows_equals_typesetting_at_once(qtbot):
    qtbot.waitUntil(lambda: highlight.is_ready("python"))

    @given(markdown, st.integers(1, 7))
    def check(text, step):
        whole, grown = view_of(text), view_of("")
        for end in (*range(0, len(text), step), len(text)):
            grown.set_text(text[:end])
        assert grown.toPlainText() == whole.toPlainText()
        assert (grown.height(), len(copy_buttons(grown))) == (
            whole.height(),
            len(copy_buttons(whole)),
        )

    check()


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "Use <b>tags</b> and <!-- comments -->",
        "![secret](file:///etc/passwd)",
        "[1]: https://example.com/source",
    ],
)
def test_html_images_and_link_definitions_stay_text(show, text):
    assert show(text).toPlainText() == text


def test_a_leading_rule_swallows_nothing(show):
    assert show("---\ntitle: Plan\n\n---\nBody").toPlainText().split() == ["title:", "Plan", "Body"]


def test_list_items_keep_their_own_numbers(show):
    view = show("3. Three\n7. Seven")
    document = view.document()
    blocks = (document.firstBlock(), document.lastBlock())
    assert [block.textList().itemText(block) for block in blocks] == ["3.", "7."]


def test_code_is_coloured_and_each_block_copies_itself(qtbot, show):
    code = "def f():\n\treturn '<b>'\n\nf()"
    view = show(f"Intro\n\n```python\n{code}\n```\n\n| Sum | Note |\n|--|--|\n| -5 | =A1 | extra |")
    qtbot.waitUntil(
        lambda: (
            view.document().find("def").charFormat().foreground().color().name()
            == theme.colors().purple
        )
    )
    copied = []
    for button in copy_buttons(view):
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        copied.append(QApplication.clipboard().text())
    assert copied == [code, "Sum\tNote\n-5\t'=A1 | extra"]
    assert view.document().find("Note").currentTable().rows() == 2


@given(st.permutations(["Words", "```\nc1\n```", "```\nc2\n```", "|t1|\n|-|", "|t2|\n|-|"]))
def test_each_copy_button_sits_above_its_own_block_and_covers_no_text(qapp, blocks):
    view = view_of("\n\n".join(blocks))
    words = [block.strip("`|-\n") for block in blocks]
    lines = {word: view.cursorRect(view.document().find(word)) for word in words}
    for button, word in zip(copy_buttons(view), [w for w in words if w != "Words"], strict=True):
        assert 0 <= lines[word].top() - button.geometry().bottom() < 20
        above = [line.bottom() for line in lines.values() if line.top() < lines[word].top()]
        assert button.y() >= max(above, default=-12) + 12
    assert max(line.bottom() for line in lines.values()) < view.height()


@given(markdown, st.integers(0, 80), st.integers(0, 80))
def test_any_selection_copies_the_letters_that_qt_marks(qapp, text, one, two):
    def letters(copied):
        return [letter for letter in copied.replace("(http://a)", "") if letter.isalpha()]

    view = view_of("🙂\n\n" + text)
    whole = letters(as_plain(parse(text)))
    view.selectAll()
    assert letters(view.createMimeDataFromSelection().text()) == whole
    cursor, length = view.textCursor(), view.document().characterCount()
    cursor.setPosition(one % length)
    cursor.setPosition(two % length, QTextCursor.MoveMode.KeepAnchor)
    view.setTextCursor(cursor)
    selected = letters(view.textCursor().selection().toPlainText())
    assert letters(view.createMimeDataFromSelection().text()) == selected


def test_a_selection_survives_streaming(show):
    view = show("First words")
    view.setTextCursor(view.document().find("First"))
    view.set_text("First words, and **more**.\n\n- A list")
    assert view.textCursor().selectedText() == "First"


@pytest.mark.parametrize(
    ("address", "opens"), [("https://example.com/a", True), ("smb://a/b", False)]
)
def test_a_link_opens_only_after_asking_and_only_on_the_web(show, monkeypatch, address, opens):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    view = show(f"[here]({address})")
    view.anchorClicked.emit(QUrl(view.document().find("here").charFormat().anchorHref()))
    assert opened == []
    view.findChild(QDialog).accept()
    assert opened == [QUrl(address)] * opens


def copy_buttons(view):
    shown = [button for button in view.findChildren(CopyButton) if not button.isHidden()]
    return sorted(shown, key=lambda button: button.y())


@pytest.mark.parametrize("number", ["9", "100", "1234", "123456789"])
def test_a_list_leaves_room_for_its_whole_number(qtbot, number):
    view = view_of(f"{number}. Item")
    start = view.cursorRect(QTextCursor(view.document().firstBlock())).x()
    assert start >= view.fontMetrics().horizontalAdvance(f"{number}.")
