"""What the model is given for a table's rows and a form's tick boxes."""

import re

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from hearthside.documents.analysis.spelling_out import ticks_in_words
from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document
from hearthside.domain.locations import Page
from hearthside.domain.parts import Part

STATEMENT = """Statement for June
Details | Paid in | Paid out | Balance
School | 640.00 |  | 1,940.00
Water |  | 88.10 | 1,851.90
 |  | Total | 1,851.90"""


def text_of(words):
    return Text(Document("a.pdf", (Part(Page(1), words),)))


def test_a_question_gets_each_figure_after_its_columns_name():
    text = text_of(STATEMENT)
    assert text.wording(text.everything, labels_cells=True).split("\n") == [
        "Statement for June",
        "Details: School; Paid in: 640.00; Balance: 1,940.00",
        "Details: Water; Paid out: 88.10; Balance: 1,851.90",
        "Total: 1,851.90",
    ]
    assert text.wording([3], labels_cells=True).startswith("Details: Water;")
    assert text.wording([3]).startswith("Details | Paid in | Paid out | Balance\nWater")


def test_a_forms_first_line_names_no_columns():
    form = "Name: | Jo Lind | Team: | Sales\nFrom: | 8 March 2027 | To: | 12 March 2027\n"
    text = text_of(form + "Asked: | 1 March 2027 | Days: | 5")
    assert text.wording(text.everything, labels_cells=True) == text.document.parts[0].text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Pay by: ☐ Card ☒ Cash ☐ Cheque", "Pay by: Cash (not: Card, Cheque)"),
        ("☒ Tea ☐ Milk ☒ Sugar", "Tea, Sugar (not: Milk)"),
        ("Covered? | Yes ☐ | No | ☒", "Covered? | No"),
        ("Smoker? | ☒ Yes ☐ No | Driver? | ☐ Yes ☒ No", "Smoker? | Yes | Driver? | No"),
        ("Size: ☐ S ☐ M", "Size: (none of these is ticked: S, M)"),
        ("☐ Insurer told", "Insurer told: no"),
        ("☐ Other: ___ ☒ Post", "[not ticked] Other: ___ [ticked] Post"),
    ],
)
def test_tick_boxes_are_put_into_words(line, words):
    assert ticks_in_words(line) == words


def test_boxes_are_left_alone_where_none_is_ticked_since_they_may_be_bullets():
    assert text_of("☐ Sales grew by 5%").wording([0]) == "☐ Sales grew by 5%"
    assert text_of("☐ Paid\n☒ Sent").wording([0, 1]) == "Paid: no\nSent: yes"


@seed(16)
@given(st.lists(st.sampled_from(["☐", "☒", "|", "Why?", "Card", "Cash:", "40", "]"]), max_size=9))
def test_no_word_is_lost_and_no_box_is_left(pieces):
    words = ticks_in_words(line := " ".join(pieces))
    assert not re.search("[☐☒]", words)
    assert all(words.count(each) == line.count(each) for each in ("Why", "Card", "Cash", "40"))
