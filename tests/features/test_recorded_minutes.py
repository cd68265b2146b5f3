"""Minutes of talk whose speakers are not known."""

import pytest

from hearthside.documents.analysis.genres.voices import guesses_the_speaker
from hearthside.features.summary.outlines.meeting import meeting_outline
from support.speech import recorded_text

OPENING = "Right, let us begin with the things that were left over from last week."
NO_OWNER = "(No owner was named.)"


def actions(*lines):
    items = meeting_outline(recorded_text(OPENING, *lines), 3)
    return [each.wording for each in items if each.heading == "Actions"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Priya, can you book the van by Friday?", "Sure."],
        ["Okay Priya could you book the van by Friday?"],
        ["Can you book the van by Friday, Priya?"],
        ["Priya.", "Could you book the van by Friday?"],
        ["And Priya will book the van by Friday."],
        ["Priya's going to book the van by Friday."],
        ["I'd like Priya to book the van by Friday."],
        ["Priya, can you book the van by Friday?", "Yes, I'll book the van."],
    ],
)
def test_an_action_has_the_owner_that_the_words_name(lines):
    assert actions(*lines) == ["Priya: book the van by Friday."]


@pytest.mark.parametrize(
    "line",
    [
        "I'll book the van by Friday.",
        "Thanks, Priya, I'll book the van by Friday.",
        "Lovely, can you book the van by Friday?",
        "We need to book the van by Friday.",
        "Action: I'll book the van by Friday.",
    ],
)
def test_otherwise_it_is_quoted_and_has_none(line):
    assert actions(line) == [f"“{line}” {NO_OWNER}"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Priya, can you book the van by Friday?", "Sorry, I can't, I'm away."],
        ["Maybe Priya will book the van by Friday."],
        ["Parking will cost more from Monday."],
        ["Priya will not book the van by Friday."],
    ],
)
def test_what_nobody_took_on_is_no_action(lines):
    assert actions(*lines) == []


@pytest.mark.parametrize(
    ("said", "statement", "is_a_guess"),
    [
        ("I'll book the van.", "Priya will book the van.", True),
        ("The van is too small.", "Priya said that the van is too small.", True),
        ("Priya, the van is too small.", "Priya said that the van is too small.", True),
        ("Priya said the van is too small.", "Priya said that the van is too small.", False),
        ("I'll book the van from Hertz.", "The van will be booked from Hertz.", False),
    ],
)
def test_a_name_for_a_speaker_is_a_guess(said, statement, is_a_guess):
    assert guesses_the_speaker(recorded_text(OPENING, said), statement, [1]) == is_a_guess
