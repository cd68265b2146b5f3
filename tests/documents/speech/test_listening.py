"""How sound is cut, and what is made of what a scripted ear hears in it."""

import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.documents.speech.corrections import corrected, repeat_of
from hearthside.documents.speech.listener import Listener
from hearthside.documents.speech.sound import SAMPLE_RATE, WINDOW_SAMPLES
from hearthside.documents.speech.transcript import as_document, extend
from hearthside.documents.speech.utterances import stretch, utterances
from hearthside.documents.speech.whisper import Hearing, Piece
from hearthside.documents.speech.windows import Window, resampled, windows
from hearthside.domain.recordings import Recording
from support.speech import line_samples, silence, spoken


def hearing(text, start=0.0, probability=0.95, no_speech=0.0):
    pieces = re.findall(r" ?\w+| ?\S", f" {text}")
    times = [start + 0.3 * at for at in range(len(pieces))]
    timed = (Piece(each, at, at + 0.3, probability) for each, at in zip(pieces, times, strict=True))
    return Hearing(tuple(timed), no_speech, "en")


def talk(seconds):
    return np.resize(line_samples(), seconds * SAMPLE_RATE).astype(np.float32)


class Ear:
    def __init__(self, respond):
        self.respond, self.heard = respond, []

    def hear(self, window, languages):
        self.heard.append(window)
        return self.respond(window)

    def parts(self, samples):
        [(_, parts)] = Listener(self, 1).transcribe([Window(0, samples)])
        return [(part.text, part.location.clarity) for part in parts]


@settings(max_examples=40)
@given(st.lists(st.integers(0, 700_000), max_size=6), st.integers(0, 900_000))
def test_windows_hold_every_sample_once_however_it_arrives(sizes, skipped):
    whole = np.random.default_rng(1).normal(0, 0.1, sum(sizes)).astype(np.float32)
    cut = list(windows(np.split(whole, np.cumsum(sizes)), skipped / SAMPLE_RATE))
    assert np.array_equal(np.concatenate([[], *(each.samples for each in cut)]), whole[skipped:])
    for each in cut:
        assert 0 < len(each.samples) <= WINDOW_SAMPLES
        assert each.samples[0] == whole[round(each.start * SAMPLE_RATE)]


def test_a_window_ends_in_a_pause():
    noise = np.random.default_rng(1).normal(0, 0.1, 24 * SAMPLE_RATE)
    first, _ = windows([np.concatenate([noise, silence(0.5), noise]).astype(np.float32)])
    assert 24 < first.end < 24.5


def test_a_change_of_rate_keeps_the_time():
    blocks = [(rate, np.zeros(rate // 10, np.float32)) for rate in [44_100] * 30 + [8000] * 20]
    assert sum(map(len, resampled(blocks))) == 5 * SAMPLE_RATE


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("Hello all. Dr. Shah is late.", ["Hello all.", "Dr. Shah is late."]),
        ("[Music] Welcome back. (door closes)", ["Welcome back."]),
        ("♪ And I will always love you ♪", []),
        (">> Is it paid? - It is well-known.", ["Is it paid?", "It is well-known."]),
        ("It is (or was, in 2019) closed.", ["It is (or was, in 2019) closed."]),
        ("[speaking in foreign language]", [""]),
    ],
)
def test_only_what_was_said_becomes_text(heard, expected):
    assert [part.text for part in utterances(hearing(heard))] == expected


@pytest.mark.parametrize(
    ("probability", "no_speech", "clarity", "has_text"),
    [
        (0.95, 0, "clear", True),
        (0.6, 0, "unsure", True),
        (0.95, 0.9, "unsure", True),
        (0.3, 0, "unclear", False),
    ],
)
def test_doubt_is_marked_and_a_guess_is_left_out(probability, no_speech, clarity, has_text):
    [part] = utterances(hearing("The rent goes up in March.", 0, probability, no_speech))
    assert (part.location.clarity, bool(part.text)) == (clarity, has_text)


def test_one_doubtful_figure_marks_a_long_sentence():
    heard = hearing("We have agreed that the rent for the hall goes up to 450 in the spring.")
    pieces = [replace(e, probability=0.2) if e.text == " 450" else e for e in heard.pieces]
    assert utterances(replace(heard, pieces=pieces))[0].location.clarity == "unsure"


def test_the_thanks_that_whisper_hears_in_silence_are_dropped():
    assert utterances(hearing("Thank you.", no_speech=0.8)) == []


@given(
    st.lists(
        st.sampled_from(["so", "the", "van", "12", "Ann", ".", ",", "?", "…", "会议"]), max_size=90
    )
)
def test_no_clear_word_is_lost_and_no_line_is_long(tokens):
    parts = utterances(hearing(" ".join(tokens)))
    assert re.findall(r"\w+", " ".join(p.text for p in parts)) == [t for t in tokens if t.isalnum()]
    times = [time for part in parts for time in (part.location.start, part.location.end)]
    assert times == sorted(times)
    assert all(part.location.end - part.location.start <= 17 for part in parts)


def test_speech_that_whisper_passes_over_is_heard_again():
    ear = Ear(lambda window: hearing("Then this." if window.start else "First this.", window.start))
    assert ear.parts(talk(12)) == [("First this.", "clear"), ("Then this.", "clear")]


def test_a_last_sentence_that_breaks_off_is_heard_again():
    def respond(window):
        said = "Fix it before the frost." if window.start else "Hello to you all. Fix it before"
        return hearing(said, window.start)

    assert [text for text, _ in Ear(respond).parts(talk(3))][1:] == ["Fix it before the frost."]


def test_a_sentence_that_a_window_cut_in_two_is_one_line():
    parts = []
    extend(parts, [stretch(27, 29, "clear", "There was this")])
    extend(parts, [stretch(29, 31, "unsure", "idea of a fair."), stretch(32, 33, "clear", "Yes.")])
    assert parts[:-1] == [stretch(27, 31, "unsure", "There was this idea of a fair.")]


def test_a_pause_is_not_heard_again():
    ear = Ear(lambda window: hearing("I will book the garden room at the hotel by Friday."))
    ear.parts(np.concatenate([line_samples(), silence(20)]))
    assert len(ear.heard) == 1


def test_a_loop_is_tried_in_halves_and_what_still_loops_is_named():
    def respond(window):
        return hearing("It is done." if window.start else "and so on, " * 30, window.start)

    assert Ear(respond).parts(talk(24)) == [("", "unclear"), ("It is done.", "clear")]


def test_the_document_names_all_that_is_missing_or_doubtful():
    parts = []
    extend(
        parts,
        [stretch(0, 28, "wordless"), stretch(28, 40, "wordless"), stretch(41, 44, "unsure", "Hm.")],
    )
    extend(
        parts, [stretch(45, 47, "wordless"), stretch(60, 70, "unclear"), stretch(71, 75, "unclear")]
    )
    document = as_document("a.mp3", parts, Recording("", 600, "", transcribed_s=80))
    assert [each.place for each in document.unread] == ["after 1:20", "1:00–1:15"]
    assert document.notes[0].text.endswith("hear: 0:41. Only music or noise was heard: 0:00–0:40.")


@pytest.mark.parametrize(
    ("after", "others"),
    [
        ("Ask Siobhan today.", {1: "Siobhan is away."}),
        ("Ask Shivan tomorrow.", None),
        ("Tell Siobhan it all.", None),
    ],
)
def test_a_corrected_name_is_found_in_the_other_lines(after, others):
    parts = spoken("Ask Shivan today.", "Shivan is away.", "Shivani is in today.")
    repeat = repeat_of(parts[0].text, after, corrected(parts, {0: after}))
    assert (repeat and repeat.lines) == others
