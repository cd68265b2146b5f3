import io
from html.parser import HTMLParser

import docx
from hypothesis import given
from hypothesis import strategies as st

from hearthside.chat.export.html import as_html
from hearthside.chat.export.word import as_docx
from hearthside.chat.markdown import MarkdownStream, Span, plain_text
from hearthside.chat.page_builder import Page

MARKUP = st.lists(
    st.sampled_from([*"*_`[]()<>#+-=!|~&\\. ", "1", "2027", "a", "amp;", "http://x.y", "é"]),
    max_size=14,
).map("".join)
LINES = ["- a", "  - b", "    1. c", "2. d", "", "text <script>", "> q", "```", "| a |\n|-|\n| b |"]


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
