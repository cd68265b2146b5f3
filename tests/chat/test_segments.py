"""Cutting a long text into segments. The limits are made small, so that short texts are cut."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.chat import segments as module
from hearthside.chat.export.plain import as_plain
from hearthside.chat.markdown import Code, Paragraph, Table, parse
from hearthside.chat.segments import Segmenter, closing_fence, whole_block

PIECES = ["word ", "Stop. ", "**b**", "\n", "\n\n", "- ", "1. ", "  ", "    ", "# ", "> ", "\r\n"]
PIECES += ["```\n", "~~~\n", "|7|\n|-|\n", "| a | b |\n", "|---|--:|\n", "x" * 50, "line\n" * 9]
anything = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)
BLOCKS = [
    lambda n: "A *paragraph*.",
    lambda n: "| a | b |\n|-|-:|\n" + "".join(f"| {at} | x |\n" for at in range(n)),
    lambda n: "> | a | b |\n> |-|-|\n" + "".join(f"> | {at} | x |\n" for at in range(n)),
    lambda n: "```py\n" + "".join(f"x{at}\n\n- no item\n" for at in range(n)) + "```",
    lambda n: "````\n" + "```\n" * n + "````",
    lambda n: "1. Run:\n   ```\n" + "".join(f"   x{at}\n" for at in range(n)) + "   ```",
    lambda n: "".join(f"{at}. item\n" for at in range(n)),
    lambda n: "- a\n  1. b\n" + "".join(f"     - item {at}\n" for at in range(n)),
]
documents = st.lists(
    st.builds(lambda make, n: make(n), st.sampled_from(BLOCKS), st.integers(1, 40)), max_size=4
).map("\n\n".join)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(module, "MOST_CHARACTERS", 120)
    monkeypatch.setattr(module, "MOST_CELLS", 12)


def split(text, is_markdown=True):
    return Segmenter(is_markdown).split(text)


@given(anything, st.booleans(), st.integers(1, 60))
def test_segments_are_bounded_join_up_and_do_not_depend_on_how_the_text_came(text, markdown, step):
    growing = Segmenter(markdown)
    for end in range(0, len(text), step):
        growing.split(text[:end])
    segments = growing.split(text)
    assert segments == split(text, markdown)
    assert "".join(each.text for each in segments) == text.replace("\r\n", "\n")
    assert all(len(each.text) <= 120 for each in segments)


@settings(max_examples=300)
@given(anything)
def test_no_letter_is_lost_or_moved_by_a_cut(text):
    shown = iter("".join(as_plain(each.blocks()) for each in split(text)))
    assert all(letter in shown for letter in re.findall("[a-zA-Z]", as_plain(parse(text))))


@settings(max_examples=60)
@given(documents)
def test_tables_code_and_lists_go_on_across_a_cut(text):
    segments, joined, whole = split(text), [], parse(text)
    for at, segment in enumerate(segments):
        for index, block in enumerate(segment.blocks()):
            if index or not segment.continues:
                joined.append(block)
            elif isinstance(block, Table):
                joined[-1] = Table(joined[-1].rows + block.rows[1:], block.alignments)
            elif not re.match(r" *`{3,4}$", segment.text.split("\n")[0]) or block.text:
                joined[-1] = Code(f"{joined[-1].text}\n{block.text}", block.language, block.depth)
            if not isinstance(block, Paragraph):
                assert whole_block(segments, at, index) == whole[len(joined) - 1]
    assert joined == whole


@given(documents, st.integers(0, 300))
def test_a_text_that_breaks_off_anywhere_can_be_followed(text, end):
    closed = text[:end] + closing_fence(text[:end])
    assert parse(closed + "\n\nAfter")[-1] == parse("After")[0]
