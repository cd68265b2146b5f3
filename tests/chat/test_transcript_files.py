import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.chat.export.transcripts import export_transcript
from hearthside.documents.formats import open_file
from hearthside.documents.speech.transcript import as_document
from hearthside.documents.speech.utterances import stretch
from hearthside.domain.recordings import Recording
from support.speech import spoken

LONG = "We went through the figures for the third quarter,"
LONG += " and found that travel had doubled since June."
PARTS = (
    stretch(3.5, 9.5, "clear", LONG),
    stretch(12, 20, "unclear"),
    stretch(3725, 3725.2, "clear", "Bye."),
)


def saved(parts, target):
    export_transcript(as_document("Call.mp3", parts, Recording("", 4000, "", 4000, True)), target)
    return target


def test_subtitles_are_short_and_timed(tmp_path):
    assert saved(PARTS, tmp_path / "a.srt").read_text().split("\n\n") == [
        "1\n00:00:03,500 --> 00:00:08,798\nWe went through the figures for the third\n"
        "quarter, and found that travel had doubled",
        "2\n00:00:08,798 --> 00:00:09,798\nsince June.",
        "3\n00:00:12,000 --> 00:00:20,000\n[could not be made out]",
        "4\n01:02:05,000 --> 01:02:06,000\nBye.\n",
    ]


def test_word_and_text_have_each_time_and_say_what_is_missing(tmp_path):
    word = "\n".join(
        each.text for each in docx.Document(saved(PARTS, tmp_path / "a.docx")).paragraphs
    )
    for text in (word, saved(PARTS, tmp_path / "a.txt").read_text("utf-8")):
        for expected in (LONG, "1:02:05", "Not read: 0:12–0:20", "may be misheard"):
            assert expected in text


@pytest.mark.parametrize("kind", ["srt", "vtt"])
@settings(max_examples=40)
@given(
    words=st.lists(
        st.sampled_from(["a", "<i>", "-->", "R&D", "{\\an8}", "0:01 --> 0:02", "é"]),
        min_size=1,
        max_size=25,
    )
)
def test_any_words_stay_words_in_subtitles(tmp_path, kind, words):
    line = f"so {' '.join(words)}"
    file = saved(spoken(line), tmp_path / f"a.{kind}")
    read = " ".join(part.text for part in open_file(file.name, file.read_bytes(), None)[1])
    assert read.translate(str.maketrans("‹›()", "<>{}")) == line
