"""Recordings to test with, and transcripts that need no model.

The scripts are model-written. Piper's public-domain voices (cori, john and ljspeech) speak the
English ones, and eSpeak NG the German.
"""

import io
import wave
from pathlib import Path

import numpy as np

from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document
from hearthside.documents.speech.sound import SAMPLE_RATE
from hearthside.documents.speech.utterances import stretch

RECORDINGS = Path(__file__).with_name("recordings")
MEETING = RECORDINGS / "meeting.ogg"
# Each turn of the meeting, under the second at which it starts.
TURNS = {
    0.0: "Good morning, everyone. Let's get started with the weekly office meeting.",
    5.1: "First item, the office move. The lease on the Mill Street building ends in March.",
    10.9: "I visited two places last week. Harbour House costs four tho"
    "usand pounds a month, and it has parking.",
    18.3: "The other one is cheaper, but it is a long way from the station.",
    22.5: "Then we have agreed to move to Harbour House in February.",
    26.1: "Martin, can you send the signed lease to the landlord by Friday?",
    30.1: "Yes, no problem.",
    32.7: "Next item, the summer party. Should we hire a boat this year?",
    37.7: "A boat would cost twice what we have.",
    40.4: "We are not going to hire a boat.",
    42.9: "I'll book the garden room at the hotel by the end of the week.",
    46.6: "Thank you. And Susan will update the budget sheet before Monday.",
    51.1: "The next meeting is on Thursday at ten.",
}
# What each file called "line" says.
LINE = "book the garden room at the hotel"


def line_samples():
    with wave.open(str(RECORDINGS / "line.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 2**15


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE))


def tune(seconds):
    """Plucked chords, four to the second."""
    random, time = np.random.default_rng(1), np.arange(SAMPLE_RATE // 4) / SAMPLE_RATE
    roots = 220 * 2 ** (random.choice([0, 2, 4, 5, 7, 9], seconds * 4) / 12)
    chords = (
        sum(np.sin(2 * np.pi * root * step * time) for step in (0.5, 1, 1.26, 1.5, 2, 3))
        for root in roots
    )
    return np.concatenate([0.08 * chord * np.exp(-8 * time) for chord in chords])


def as_wav(*stretches, rate=SAMPLE_RATE):
    with wave.open(buffer := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((np.concatenate(stretches).clip(-1, 1) * 32767).astype("<i2").tobytes())
    return buffer.getvalue()


def spoken(*lines):
    """Makes a part of each line, five seconds apart."""
    return tuple(stretch(5 * at, 5 * at + 4, "clear", line) for at, line in enumerate(lines))


def recorded_text(*lines):
    return Text(Document("talk.mp3", spoken(*lines)))
