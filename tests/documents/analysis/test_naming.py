"""Telling which documents a question names."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.description import attachment_for
from hearthside.documents.analysis.editions import Edition, is_superseded_by
from hearthside.documents.analysis.naming import is_about_every_file, naming_in
from hearthside.documents.analysis.shelf import TextShelf
from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document
from hearthside.domain.locations import Lines
from hearthside.domain.parts import Part
from support.remembered import OFFICE

FILES = OFFICE | {
    "Tarnwick invoice.txt": "Invoice TW-2291\nTarnwick Ltd\nCleaning £40.00\nTotal £40.00",
    "Staff party.txt": "All staff are invited to the party in December.",
}
TEXTS = [Text(Document(name, (Part(Lines(1, 9), text),))) for name, text in FILES.items()]
SHELF = TextShelf(list(map(attachment_for, TEXTS)), TEXTS)


def named(question):
    naming = naming_in(question, SHELF)
    return sorted(list(FILES)[at].rpartition("/")[2][:-4] for at in naming.among or ()), naming


@pytest.mark.parametrize(
    ("question", "files", "left"),
    [
        ("About the Tarnwick contract: when does it end?", ["Tarnwick"], "when does it end?"),
        ("can we cancel the oxlade agreement?", ["scan0042"], "can we cancel the agreement?"),
        ("does our contract with Oxlade renew?", ["scan0042"], "does our contract renew?"),
        ("what's on Tarnwick's invoice", ["Tarnwick invoice"], "what's on invoice"),
        ("who came to the march meeting?", ["2026-03-04"], "who came to the meeting?"),
        ("what is in scan0042.txt", ["scan0042"], "what is in the document"),
        ("how long is the photocopier contract?", ["scan0042"], None),
        ("what does the handbook say about bikes?", ["Handbook"], None),
        ("who pays TW-2291?", ["Tarnwick invoice"], None),
        ("notice in the Oxlade and Tarnwick contracts?", ["Tarnwick", "scan0042"], None),
        ("how much leave is there under our staff policy?", [], None),
        ("are we closed in December?", [], None),
        ("can the customer pay by transfer?", ["Tarnwick", "scan0042"], None),
    ],
)
def test_names_parties_and_dates_pick_the_files(question, files, left):
    found, naming = named(question)
    assert (found, naming.question) == (files, left or question)


def test_a_document_that_is_not_there_is_not_replaced_by_another():
    assert named("when does the Globex contract end?")[1].missing == "Globex"
    assert named("when does the globex contract end?")[1].unmatched == ["globex contract"]
    assert named("what was in the June minutes?")[1].missing == "June"
    assert named("may we spend 7300 euros, or £8400?")[1].unmatched == []


@given(
    st.lists(
        st.sampled_from(
            [
                *["the", "and", "with", "Oxlade", "2026", "May", "contract", ":", ",", "'s", "one"],
                "İ",
            ]
        )
    )
)
def test_any_words_can_be_asked(words):
    naming = naming_in(question := " ".join(words), SHELF)
    assert len(naming.question) <= len(question) + len("the document")


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("which contracts renew by themselves?", True),
        ("how many invoices came in May?", True),
        ("what is the notice in each lease?", True),
        ("what is the notice in the lease?", False),
        ("how many days can I carry over?", False),
        ("how many quotes do we need for a van?", False),
    ],
)
def test_questions_about_all_the_files(question, expected):
    assert is_about_every_file(question) == expected


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Leave 2025.docx", "Leave_2026.pdf", True),
        ("Archive/Leave.docx", "Leave.docx", True),
        ("Leave v9.docx", "Leave v10 final.docx", True),
        ("2025/Leave.docx", "2026/Leave.docx", True),
        ("Leave.docx|Issued March 2023", "Leave FINAL.docx|Issued May 2026", True),
        ("OLD manual 2021.docx", "Employee manual.docx", True),
        ("OLD staff.docx", "Office.docx", False),
        ("OLD policy.docx", "Travel policy.docx", False),
        ("Lease unit 1.docx", "Lease unit 2.docx", False),
        ("Acme/Terms 2025.docx", "Zenith/Terms 2026.docx", False),
        ("Acme/Archive/Contract.docx", "Zenith/Contract.docx", False),
        ("2025.docx", "2026.docx", False),
    ],
)
def test_editions(old, new, expected):
    old, new = (Edition(*each.split("|")) for each in (old, new))
    assert (is_superseded_by(old, new), is_superseded_by(new, old)) == (expected, False)
