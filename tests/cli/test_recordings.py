import signal
import subprocess
import sys

import pytest

from support.commands import COMMAND, as_json, run
from support.speech import LINE, MEETING, RECORDINGS, as_wav, line_samples, silence, tune


def test_read_gives_parts_whose_place_is_a_time(whisper, tmp_path):
    (file := tmp_path / "call.wav").write_bytes(as_wav(tune(20), silence(705.5), line_samples()))
    read = as_json("read", file)
    [part] = read["parts"]
    assert part["place"] == "12:05" and LINE in part["text"]
    assert "music or noise" in read["notes"][0] and as_json("chats", "list") == []


def test_read_takes_a_recording_on_stdin(whisper):
    assert LINE in run("read", "-", stdin=(RECORDINGS / "line.m4a").read_bytes())[0]


def test_summarize_gives_minutes(whisper, installed):
    minutes = as_json("summarize", MEETING)
    [lease] = [each for each in minutes["points"] if each["text"].startswith("Martin:")]
    assert minutes["kind"] == "meeting" and lease["sources"][0]["place"] in ("0:25", "0:26")


def test_the_model_is_fetched_with_a_line_on_stderr(hub):
    said = run("read", MEETING, status=3)[1]
    assert "needs the speech model Whisper" in said and hub.requests


def test_a_bad_file_is_refused_before_any_download(hub):
    assert "has no sound" in run("read", RECORDINGS / "mute.mp4", status=3)[1]
    assert not hub.requests


def heed_interrupts():
    """A shell has its background jobs, and their children, ignore them."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_a_stopped_command_keeps_the_transcript_so_far(whisper, installed, tmp_path):
    talk = [line_samples(), silence(24)] * 100
    (file := tmp_path / "long.wav").write_bytes(as_wav(*talk))
    with subprocess.Popen(
        [*COMMAND, "summarize", file], stderr=subprocess.PIPE, text=True, preexec_fn=heed_interrupts
    ) as child:
        reports = (line for line in child.stderr if "Transcribing" in line and " 0:00 " not in line)
        next(reports)
        child.send_signal(signal.SIGINT)
        assert "will go on from there" in child.stderr.read()
    assert [each["title"] for each in as_json("chats", "search", "garden")] == ["long.wav"]
