"""Minutes of talk whose speakers are not known."""

import pytest

from hearthside.documents.analysis.genres.second_thoughts import taken_back_in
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
        ["It would be great if Priya could book the van by Friday."],
        ["Priya, can you book the van by Friday?", "Sure, I'll ring the hire firm on Monday."],
        ["Tom is away, so Priya needs to book the van by Friday."],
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
        "Somebody really needs to look at the van.",
        "The van has to be booked by the middle of May.",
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
        ["Priya, can you tell us where things stand?", "Sure."],
        ["Can you all hear me?", "Yes."],
        ["I'm going to throw my television out of the window."],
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


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Let's order 30 chairs.", "No, hang on.", "Make it forty."], {0: [1, 2]}),
        (["Ring me on Monday.", "Sorry, no.", "Tuesday, I'm out all morning."], {0: [1, 2]}),
        (
            [
                "We open on the ninth.",
                *["That is good."] * 9,
                "Scrap the 9th.",
                "We open on the 16th.",
            ],
            {0: [10, 11]},
        ),
        (["Let's order 30 chairs.", "Sorry, I was on mute.", "And 12 desks."], {}),
        (["Let's order 30 chairs.", "And we need 12 desks."], {}),
        (
            [
                "It is due on the 14th.",
                "I had a plan for that, but forget it.",
                "We meet on the 21st.",
            ],
            {},
        ),
        (["Ann is off sick.", "Forget that, it can wait until Ann is back."], {}),
    ],
)
def test_what_is_taken_back_is_found(lines, expected):
    assert taken_back_in(recorded_text(*lines)) == expected


def test_a_decision_that_was_changed_is_shown_once_and_as_it_stands():
    text = recorded_text(OPENING, "Let's order 30 chairs.", "No, hang on.", "Make it forty.")
    assert [each.wording for each in meeting_outline(text, 3)] == [
        "Changed: “No, hang on. Make it forty.” Before that: “Let's order 30 chairs.”"
    ]


def test_a_task_that_is_called_off_is_not_left_standing():
    [action] = actions(
        "I'll write the advert tonight.", "Good.", "Actually, don't.", "We have one."
    )
    assert action.startswith("Changed: “Actually, don't. We have one.”")


@pytest.mark.parametrize("owner", ["Roland", "Anand", "Priya and Roland"])
def test_a_name_that_ends_in_and_is_kept_whole(owner):
    assert actions(f"{owner} will book the van by Friday.") == [f"{owner}: book the van by Friday."]
