import io
import re
from html.parser import HTMLParser

import docx
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from hearthside.chat.export.html import as_html, as_pasted_html
from hearthside.chat.export.markdown import as_markdown
from hearthside.chat.export.plain import as_plain
from hearthside.chat.export.text import as_text, as_written
from hearthside.chat.export.word import as_docx
from hearthside.chat.markdown import MarkdownStream, Span, Table, parse, plain_text
from hearthside.chat.page_builder import Page, escaped
from hearthside.common.formulas import looks_like_a_formula
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Chat, Message

MARKUP = st.lists(
    st.sampled_from([*"*_`[]()<>#+-=!|~&\\. ", "1", "2027", "a", "amp;", "http://x.y", "é"]),
    max_size=14,
).map("".join)
LINES = ["- a", "  - b", "    1. c", "2. d", "", "text <script>", "> q", "```", "| a |\n|-|\n| b |"]

LIVE = ["<script>", "<img src=x>", "<b", "&lt;i>", "![a](http://b/c)", "[a](http://b)", "<br>"]
LIVE += ["<http://a>", "![a]", "[a]: http://b", "(http://b)", "&#10;", "&#32;", "&#x202e;"]
STRUCTURE = [*"\n\t\r\\|`*_![]:a\u202e", "\n\n", "- ", "1. ", "12. ", "> ", "# ", "  ", "    "]
STRUCTURE += ["``", "```", "~~~", "\n|-|-|\n", "---", "**", "~~", " b "]
REPLIES = st.lists(st.sampled_from(LIVE + STRUCTURE), max_size=24).map("".join)
BLOCKS = ["# A *title*", "Some **bold**, _slanted_ and ~~struck~~ `<b>`\non two lines", "___"]
BLOCKS += ["- a\n  - b\n    1. c\n- d", "3. a\n\n   more\n\n   ```py\n   x < 1\n\n   ```\n4. b"]
BLOCKS += ["> q\n> - a\n>\n> > r", "- a\n  > q\n-\n  ```\n  c\n  ```", "````\n```\n````"]
BLOCKS += ["| a | b |\n|:-:|--:|\n| `x\\|y` | one<br>two |", "2*3*4 a_b \\* [1] 5 < 6 &amp;lt;"]
FORMULAS = ["=1+1", "+1-555-0100", "-2+3", "@SUM(A1)", "-A1", "+44 20 7946 0958", "+15550100123"]
FORMULAS += ["＝1+1", "\u200b=1", " =1", "-1/2", "--5", "-5 kg", "+cmd|' /C calc'!A0", "-1-2"]
HARMLESS = ["-5", "+5", "-1,234.50", "-1.234,50", "-1 234,50", "-12.5%", "-$5.00", "-5 €", "-.5"]
HARMLESS += ["-1e-5", "-1,23,456", "-", "", "1-2", "a=b", "2027-01-02"]


def chat_of(*texts):
    messages = []
    for number, text in enumerate(texts):
        parent = messages[-1].id if messages else None
        messages.append(Message("", parent, ("user", "assistant")[number % 2], text))
    return Conversation(Chat(texts[0], texts[0], messages[-1].id), messages)


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open, self.seen = [], set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.seen.add(tag)
        if tag not in ("meta", "br", "hr"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


@given(MARKUP.filter(str.strip))
def test_a_documents_words_survive_markdown_as_they_are(text):
    for start in ("", "- "):
        (block,) = MarkdownStream().parse(start + Page(markdown=True).words(text))
        assert plain_text(block.spans) == " ".join(text.split())
        assert all(span == Span(span.text) for span in block.spans)


@given(st.lists(st.sampled_from([*LINES, "![x](file:///a)", "[a](http://b)"]), max_size=12))
def test_html_is_well_formed_and_loads_nothing(lines):
    tags = Tags(as_html("\n".join(lines)))
    assert not tags.open and not tags.seen & {"script", "img", "a"}


@settings(max_examples=400)
@given(REPLIES, REPLIES, REPLIES)
@example("Hi", "<script>alert(1)</script> ![x](http://a/b.png)", "```\nopen")
@example("Hi", "~~\u202e~~", "")
@example("Hi", "~~~\nopen", "~~~\n<script>\n~~~")
def test_exported_markdown_has_no_html_image_or_link_and_no_reply_swallows_more(typed, one, two):
    exported = as_text(chat_of(typed, one, "Next", two), markdown=True)
    reader = MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"])
    tokens = reader.parse(exported)
    kinds = {each.type for token in tokens for each in (token, *(token.children or ()))}
    assert not kinds & {"html_block", "html_inline", "image", "link_open"}
    assert "<h2>You</h2>\n<p>Next</p>\n<h2>Assistant</h2>" in reader.render(exported)
    assert "\u202e" not in reader.render(exported)


@given(st.lists(st.sampled_from(BLOCKS), max_size=5))
def test_exported_markdown_is_read_back_the_same(blocks):
    text = "\n\n".join(blocks)
    assert as_html(as_markdown(text)) == as_html(text)


@settings(max_examples=400)
@given(REPLIES)
def test_exported_markdown_loses_no_letter(text):
    def letters(source):
        return re.findall("[a-z]", re.sub("<[^>]*>", "", as_html(source)))

    # Two like links side by side are one in the window, but each is written with its address.
    text = text.replace("a><", "a> <")
    written = iter(letters(as_markdown(text)))
    assert all(letter in written for letter in letters(text))


@pytest.mark.parametrize("cell", FORMULAS + HARMLESS)
def test_a_cell_is_guarded_unless_it_is_a_number_or_plain_text(cell):
    assert looks_like_a_formula(cell) == (cell in FORMULAS)


@given(
    st.lists(st.sampled_from([*FORMULAS, *HARMLESS, "\n", "\t", '"']), max_size=4), st.booleans()
)
def test_no_copied_cell_is_a_formula_in_text_or_in_html(pieces, bold):
    cell = tuple(Span(piece, bold=bold) for piece in pieces)
    table = Table(((cell, cell), (cell, cell)), ("", ""))
    rows = [row.split("\t") for row in as_plain([table]).split("\n")]
    assert list(map(len, rows)) == [2, 2] and not rows[0][0].startswith('"')
    lines = re.split("<t[dh][^>]*>|<br>", as_pasted_html([table]))
    in_html = [re.sub("<[^>]*>", "", line) for line in lines]
    assert not any(map(looks_like_a_formula, [*rows[0], *rows[1], *in_html]))


def test_the_guard_is_hidden_in_a_letter_and_absent_in_print():
    table = "| Phone | Sum |\n|-|-|\n| +1-555-0100 | -5 |"
    html = as_pasted_html(parse(table))
    assert """<span style="display:none">'</span>+1-555-0100""" in html and "<td>-5</td>" in html
    assert "<td>+1-555-0100</td>" in as_html(table)


def test_word_gets_real_headings_lists_and_tables():
    markdown = (
        "# Title\n\n### Facts\n\n- **Rent** is due\x0b\n\n| a | b |\n|-|-|\n| =1 | 2 |\n\nשלום"
    )
    document = docx.Document(io.BytesIO(as_docx("Title", markdown)))
    styles = [paragraph.style.name for paragraph in document.paragraphs]
    assert styles[:3] == ["Title", "Heading 2", "List Bullet"]
    assert next(run for run in document.paragraphs[2].runs if run.text).bold
    assert [cell.text for cell in document.tables[0].rows[1].cells] == ["=1", "2"]
    assert "w:bidi" in document.paragraphs[-1]._p.xml


@pytest.mark.parametrize(
    "text",
    [
        r"\\server\share\_old\*.xlsx",
        r"Open C:\Users\anna\.config now",
        r"in \\files\hr\2026",
        r"S:\Finance\[Budget.xlsx]Sheet1 and \\srv01\Shared Files\_Archive\(old)\a.txt",
        r"S:\#2026\__tmp__\Team Docs\!Final",
    ],
)
def test_a_windows_path_keeps_its_backslashes(text):
    assert as_plain(parse(text)) == text
    assert as_plain(parse(as_markdown(text))) == text
    assert as_plain(parse(f"**{text}**")) == text


@pytest.mark.parametrize(
    "line",
    ["- 250.00", "- €250", "+ 49 170 1234567", "> 500 units", "# of staff: 12", "2026. Good"],
)
def test_a_sign_that_belongs_to_a_figure_is_no_list_or_quotation(line):
    for text in (f"Balance:\n{line}", as_markdown(f"Balance:\n{line}")):
        [paragraph] = parse(text)
        assert plain_text(paragraph.spans) == f"Balance:\n{line}"


@given(st.lists(st.sampled_from(["C:", "\\", "\\", "srv", "_", "*", "[", " ", "1"])).map("".join))
def test_escaped_text_is_never_taken_for_a_path(text):
    assert as_plain(parse(escaped(f"a {text} z"))) == f"a {text} z"


def test_a_link_keeps_its_address_even_if_that_ends_as_its_label_does():
    text = "[example.com](https://evil-example.com) <https://a.example> <anna@example.com>"
    shown = "example.com (https://evil-example.com) https://a.example anna@example.com"
    assert as_plain(parse(text)) == shown


def test_a_command_prints_a_reply_as_it_was_written():
    reply = "```py\n__init__\n```\n\n| a |\n|---|\n| -5 °C |"
    assert reply in as_written(chat_of("Question", reply))
