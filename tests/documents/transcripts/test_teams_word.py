"""Teams' transcripts as Word files, and ordinary Word files that look a little like them."""

import io
import random

import docx
import pytest
from docx.shared import Cm
from PIL import Image

from hearthside.domain.locations import Moment
from support.sample_documents import saved

TITLE = ["Weekly call-Meeting Recording", "3 June 2026, 04:00pm", "1h 2m 9s"]
EXPORTED = [
    *TITLE,
    "\nAna Díaz started transcription",
    "\nVarga, Ines (Finance)   0:03\nThe budget stays.\nLet's meet at 10:30",
    "\nLuc Roy   1:02:05\nAgreed.",
    "\nAna Díaz hat die Transkription beendet",
]
OLDER = [
    "0:0:3.120 --> 0:0:7.40\nAna Díaz\nThe budget",
    "0:0:7.40 --> 0:0:9.0\nAna Díaz\nstays.",
    "0:12:5.0 --> 0:12:6.0\nLuc Roy Jr.\nAgreed.",
    "0:12:9.0 --> 0:12:9.500\nWho spoke?",
]
OLDER_TURNS = {
    "0:03": "Ana Díaz: The budget stays.",
    "12:05": "Luc Roy Jr.: Agreed.",
    "12:09": "Who spoke?",
}


def word(paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return document


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        (
            EXPORTED[:-1],
            {
                "paragraphs 1–3": "\n".join(TITLE),
                "0:03": "Varga, Ines (Finance): The budget stays. Let's meet at 10:30",
                "1:02:05": "Luc Roy: Agreed.",
            },
        ),
        (
            ["Ana   0:03", "Yes.", "Or no.", "Luc\t0:09", "Which?", "Ana   0:11", "No."],
            {"0:03": "Ana: Yes. Or no.", "0:09": "Luc: Which?", "0:11": "Ana: No."},
        ),
        (OLDER, OLDER_TURNS),
        ("\n".join(OLDER).split("\n"), OLDER_TURNS),
    ],
    ids=["newer", "newer, a paragraph a line", "older", "older, a paragraph a line"],
)
def test_a_layout_gives_speakers_words_and_times(places, paragraphs, expected):
    assert places("call.docx", saved(word(paragraphs))) == expected


def test_a_line_of_the_program_s_own_is_put_in_nobody_s_mouth(reader):
    parts = reader.read("call.docx", saved(word(EXPORTED))).parts
    assert [part.text for part in parts[-2:]] == ["Luc Roy: Agreed.", EXPORTED[-1].strip()]


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Agenda", "Welcome   9:00", "Ana opens.", "Budget   9:32", "Luc reports."],
        ["Room A\t9:02", "Fire safety", "Room A\t10:17", "First aid"],
        ["Ana   0:00", "Opens the show", "Luc   0:15", "Demo", "Ana   0:45", "Closes"],
        ["Intro   1:12", "By Ana", "Ballad   3:47", "By Luc"],
        ["Ana   3:52", "First lap", "Ana   3:41", "Second lap"],
        ["9:00 --> 10:30\nAna\nWelcome", "10:30 --> 11:00\nAna\nBudget"],
        ["1\n00:00:01.000 --> 00:00:02.000\nThe rent\nis due", "2\n00:00:03.0 --> 00:00:04.0\nNow"],
        [*(f"Finding {number}." for number in range(12)), *EXPORTED[4:6]],
    ],
    ids=["agenda", "rooms", "plan", "tracks", "laps", "timetable", "subtitles", "report"],
)
def test_an_ordinary_file_with_times_is_no_transcript(reader, paragraphs):
    parts = reader.read("a.docx", saved(word(paragraphs))).parts
    assert not any(isinstance(part.location, Moment) for part in parts)
    assert " ".join(part.text for part in parts).split() == " ".join(paragraphs).split()


def test_what_somebody_added_to_a_transcript_is_not_lost(places):
    with_table, with_header = word(EXPORTED), word(EXPORTED)
    with_table.add_table(1, 2).cell(0, 0).text = "Not agreed"
    with_header.sections[0].header.paragraphs[0].text = "Not agreed"
    for document in (with_table, with_header):
        assert "Not agreed" in " ".join(places("call.docx", saved(document)).values())


@pytest.mark.parametrize(("width", "unread"), [(0.8, []), (12, ["pictures"])])
def test_a_pasted_picture_is_named_but_a_portrait_is_not(reader, width, unread):
    transcript = word(EXPORTED)
    photo = Image.frombytes("L", (128, 128), random.Random(0).randbytes(128 * 128))
    transcript.add_picture(io.BytesIO(saved(photo, format="PNG")), Cm(width))
    assert [each.place for each in reader.read("a.docx", saved(transcript)).unread] == unread
