"""WebVTT and SubRip files, as each meeting or video program writes them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.sections import split_sections
from hearthside.documents.analysis.text import Text
from hearthside.documents.turns import Cue, by_turns
from hearthside.domain.locations import Location, Moment

TEAMS = """WEBVTT

9b1e/17-0
00:00:03.120 --> 00:00:07.040
<v Varga, Ines (R&amp;D)>The R&amp;D budget
stays</v>

9b1e/18-0
00:00:05.000 --> 00:00:05.400
<v Tom Weir>Mm-hmm.</v>

9b1e/17-1
00:00:07.040 --> 00:00:09.000
<v Varga, Ines (R&amp;D)>at &lt;40,000.</v>

9b1e/19-0
01:02:05.900 --> 01:02:06.000
<v >Who is this?</v>"""
ZOOM = """WEBVTT

1
00:00:01.000 --> 00:00:02.000
Ana Díaz (she/her): We meet at 10:30.

2
00:00:02.000 --> 00:00:03.000
Ana Díaz (she/her): One thing: bring the keys.

3
00:00:04.000 --> 00:00:05.000
Hello?

4
00:12:05.000 --> 00:12:06.000
iPhone de Luc: 500
"""
WEBEX = """WEBVTT

1 "Ana Díaz" (1262511360)
00:00:01.000 --> 00:00:02.000
Agreed?

2 "" (0)
00:00:02.000 --> 00:00:03.000
No.

3 "Luc Roy" (33304)
00:00:03.000 --> 00:00:04.000
No.
"""
MEET = """1
00:00:08,000 --> 00:00:12,000
(Ana Díaz)
What is your

2
00:00:12,000 --> 00:00:16,000
(Ana Díaz)
budget?
-
\x20
(Luc Roy)
Two

3
00:00:16,000 --> 00:00:20,000
(Luc Roy)
thousand.
"""
YOUTUBE = """WEBVTT
Kind: captions
Language: en

00:00:00.160 --> 00:00:02.000 align:start position:0%
\x20
the<00:00:00.400><c> rent</c><00:00:00.900><c> is</c>

00:00:02.000 --> 00:00:02.010 align:start position:0%
the rent is
\x20

00:00:02.010 --> 00:00:03.000 align:start position:0%
the rent is
nine

00:00:03.000 --> 00:00:03.010 align:start position:0%
nine
\x20

00:00:03.010 --> 00:00:04.000 align:start position:0%
nine
nine
"""
EVERY_BLOCK = """\ufeffWEBVTT - a title

STYLE
::cue { color: red }

NOTE for the editor

NOTE Confidence: 0.91

opening
00:01.000 --> 00:02.000 line:0
<v.loud Ana><i>Stop</i>!</v> <v Luc>Why?

NOTE
two
lines

0:0:3.5 --> 0:0:4.0
<v Luc>NOTE this down.
"""
SUBRIP = """1
00:00:01,000 --> 00:00:02,000
{\\an8}<font color="red">If x < 5 or y > 9,</font> it is

-5 degrees.
2
00:00:03,000 --> 00:00:04,000
No.

3
00:00:05,000 --> 00:00:06,000
No.

4
00:00:07,000 --> 00:00:08,000
- Really?
- Warning: yes.
"""
SUBRIP_TURNS = [
    ("0:01", "If x < 5 or y > 9, it is -5 degrees. No. No."),
    ("0:07", "Really?"),
    ("0:07", "Warning: yes."),
]
SPEAKERS = ("Varga, Ines (R&amp;D)", "Łucja Roy (she/her)", "田中")
LAYOUTS = {
    "Teams": (
        TEAMS,
        [
            ("0:03", "Varga, Ines (R&D): The R&D budget stays at <40,000."),
            ("0:05", "Tom Weir: Mm-hmm."),
            ("1:02:05", "Who is this?"),
        ],
    ),
    "Zoom": (
        ZOOM,
        [
            ("0:01", "Ana Díaz (she/her): We meet at 10:30. One thing: bring the keys."),
            ("0:04", "Hello?"),
            ("12:05", "iPhone de Luc: 500"),
        ],
    ),
    "Webex": (WEBEX, [("0:01", "Ana Díaz: Agreed?"), ("0:02", "No."), ("0:03", "Luc Roy: No.")]),
    "Meet": (
        MEET,
        [("0:08", "Ana Díaz: What is your budget?"), ("0:12", "Luc Roy: Two thousand.")],
    ),
    "YouTube": (YOUTUBE, [("0:00", "the rent is nine nine")]),
    "blocks": (
        EVERY_BLOCK,
        [
            ("0:01", "Ana: Stop!"),
            ("0:01", "Luc: Why? NOTE this down."),
            ("notes and comments", "[note] for the editor\n[note] two lines"),
        ],
    ),
    "SubRip": (SUBRIP, SUBRIP_TURNS),
    "double-spaced": (SUBRIP.replace("\n", "\r\n\r\n"), SUBRIP_TURNS),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_a_layout_gives_speakers_words_and_times(reader, layout, line_end, encoding):
    text, turns = LAYOUTS[layout]
    document = reader.read("download.txt", text.replace("\n", line_end).encode(encoding))
    assert [(part.place, part.text) for part in document.parts] == turns


def test_a_text_that_only_has_times_in_it_stays_as_it_is(places):
    text = "1\n9:00 --> 10:30\nWelcome"
    assert places("plan.txt", text.encode()) == {"lines 1–3": text}


def test_a_long_turn_is_cut_between_sentences_and_keeps_its_speaker():
    halves = ("The rent is", "due.") * 6
    cues = [Cue(at * 10, at * 10 + 9, words, "Ana") for at, words in enumerate(halves)]
    assert [(part.place, part.text) for part in by_turns(cues)] == [
        (place, "Ana: The rent is due. The rent is due.") for place in ("0:00", "0:40", "1:20")
    ]


def test_cues_in_japanese_are_joined_with_no_space():
    (part,) = by_turns([Cue(0, 1, "予算は", "田中"), Cue(1, 2, "未定です。", "田中")])
    assert part.text == "田中: 予算は未定です。"


@given(st.lists(st.tuples(st.sampled_from("AB"), st.integers(0, 40), st.sampled_from(["", "."]))))
def test_every_word_is_kept_once_within_a_minute_of_its_place(speech):
    cues, now = [], 0
    for speaker, length, stop in speech:
        cues.append(Cue(now, now := now + length, f"{len(cues)}{stop}", speaker))
    found = []
    for part in by_turns(cues):
        assert Location.from_json(part.location.to_json()) == Moment(part.location.second)
        name, _, words = part.text.rpartition(": ")
        for cue in (cues[int(word.rstrip("."))] for word in words.split()):
            assert name in ("", cue.speaker) and 0 <= cue.start - part.location.second < 60
            found.append(cue.text)
    assert sorted(found) == sorted(cue.text for cue in cues)


def test_hundreds_of_turns_are_a_transcript_with_even_sections(reader):
    cues = (
        f"{at // 10}:{at % 10 * 6:02}.000 --> {at // 10}:{at % 10 * 6 + 5:02}.000\n"
        f"<v {SPEAKERS[at % 3]}>I think that item {at} can wait{'.' * (at % 3 > 0)}"
        for at in range(600)
    )
    text = Text(reader.read("a.vtt", "\n\n".join(["WEBVTT", *cues]).encode()))
    assert text.is_transcript and len(text.sentences) == len(text.document.parts) == 600
    sizes = [text.tokens_in(section) for section in split_sections(text, 1000)]
    assert min(sizes) > 800 and max(sizes) < 1100
