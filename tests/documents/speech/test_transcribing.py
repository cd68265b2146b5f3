"""The real child process, decoder and model, on real sound."""

import socket
import struct
from contextlib import closing

import numpy as np
import pytest
from rapidfuzz import fuzz, process, utils

from hearthside.common.errors import DocumentError, ModelError
from hearthside.documents.speech.transcriber import Transcriber
from hearthside.documents.speech.transcript import extend
from support.speech import LINE, MEETING, RECORDINGS, TURNS, as_wav, line_samples, silence, tune


def opened(source):
    with Transcriber("talk", lambda: False) as transcriber:
        return transcriber.open(source)


@pytest.fixture
def transcribe(whisper_base):
    def run(source, start_s=0):
        parts = []
        with Transcriber("talk", lambda: False) as transcriber:
            transcriber.open(source)
            for _, more in transcriber.transcribe(whisper_base.path, 2, start_s):
                extend(parts, more)
        return parts

    return run


def words(parts):
    return " ".join(part.text for part in parts).strip()


@pytest.mark.parametrize("kind", ["wav", "mp3", "m4a", "flac", "mp4", "webm"])
def test_each_kind_of_file_gives_the_same_words(transcribe, kind):
    assert LINE in words(transcribe(RECORDINGS / f"line.{kind}"))


def test_a_meetings_turns_are_heard_at_their_times(transcribe):
    parts = transcribe(MEETING)
    said = " ".join(TURNS.values())
    assert fuzz.ratio(words(parts), said, processor=utils.default_process) > 93
    openings = [part.text[:20] for part in parts]
    for second, turn in TURNS.items():
        _, _, at = process.extractOne(turn[:20], openings, scorer=fuzz.ratio)
        assert parts[at].location.start == pytest.approx(second, abs=0.6), turn


def test_it_goes_on_from_a_time(transcribe):
    parts = transcribe(MEETING, start_s=42.4)
    assert LINE in parts[0].text and parts[0].place == "0:42"


def test_it_is_written_in_the_language_spoken(transcribe):
    assert "Morgen" in words(transcribe(RECORDINGS / "german.ogg"))


def test_a_faint_voice_is_heard(transcribe):
    assert LINE in words(transcribe(as_wav(line_samples() / 200)))


def test_ten_minutes_of_silence_and_room_noise_give_nothing(transcribe):
    hiss = np.random.default_rng(1).normal(0, 0.001, len(silence(300)))
    assert transcribe(as_wav(silence(300), hiss)) == []


def test_music_gives_no_words_and_does_not_shift_those_after_it(transcribe):
    music, line = transcribe(as_wav(tune(47), line_samples()))
    assert (music.text, music.location.clarity, music.location.start) == ("", "wordless", 0)
    assert LINE in line.text and line.location.start == pytest.approx(47.4, abs=0.7)


def test_speech_that_is_no_language_is_not_given_as_sure(transcribe):
    backwards = line_samples()[::-1]
    clarities = {part.location.clarity for part in transcribe(as_wav(backwards, backwards[9000:]))}
    assert clarities and clarities <= {"unclear", "unsure"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"These are the minutes.", "damaged"),
        ((RECORDINGS / "line.m4a").read_bytes()[:9000], "damaged or cut short"),
        ((RECORDINGS / "mute.mp4").read_bytes(), "has no sound"),
        (as_wav(silence(0)), "has no sound|damaged"),
    ],
    ids=["empty", "text", "cut short", "mute", "no samples"],
)
def test_a_refusal_names_its_cause_and_needs_no_model(data, cause):
    with pytest.raises(DocumentError, match=cause):
        opened(data)


@pytest.mark.parametrize(
    ("rate", "seconds", "cause"), [(8000, 4 * 3600 + 5, "four hours"), (192_000, 12_000, "4 GB")]
)
def test_one_past_a_limit_is_refused_unread(tmp_path, rate, seconds, cause):
    size = 2 * rate * seconds
    header = as_wav(silence(0), rate=rate)[:-4] + struct.pack("<I", min(size, 2**32 - 1))
    with (path := tmp_path / "long.wav").open("wb") as file:
        file.write(header)
        file.truncate(len(header) + size)
    with pytest.raises(DocumentError, match=cause):
        opened(path)


def test_a_file_that_states_no_length_is_measured():
    assert opened(RECORDINGS / "line.webm") == pytest.approx(3.8, abs=0.1)


@pytest.mark.parametrize(
    "playlist",
    [
        "#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\n{}/a.mp3\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile line.wav\n",
    ],
    ids=["of addresses", "of files"],
)
def test_a_playlist_with_a_recordings_name_is_not_followed(playlist, monkeypatch):
    monkeypatch.chdir(RECORDINGS)
    with closing(socket.create_server(("127.0.0.1", 0))) as server:
        server.setblocking(False)
        with pytest.raises(DocumentError, match="damaged"):
            opened(playlist.format(f"http://127.0.0.1:{server.getsockname()[1]}").encode())
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_damaged_model_is_named(tiny_model):
    with Transcriber("talk", lambda: False) as transcriber:
        transcriber.open(MEETING)
        with pytest.raises(ModelError, match="speech model could not be loaded"):
            list(transcriber.transcribe(tiny_model, 1, 0))
