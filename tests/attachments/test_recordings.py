"""A recording's life in a chat, with the real speech model."""

import zipfile
from dataclasses import replace

import pytest

from hearthside.app import chat_archive
from hearthside.attachments.events import FileRead
from hearthside.attachments.input_files import InputFile
from hearthside.chat.session.events import SpeechModelNeeded
from hearthside.config.folders import Folders
from hearthside.documents.speech.corrections import corrected
from hearthside.documents.speech.transcriber import Transcriber
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.recommend import speech_model_for
from support.driving import Client, bytes_on_disk
from support.prose import faithful
from support.speech import LINE, MEETING, RECORDINGS, as_wav, line_samples, silence, tune

LINE_MP3 = RECORDINGS / "line.mp3"


@pytest.fixture
def starts(monkeypatch):
    """The time from which each run of the model began."""
    seen, transcribe = [], Transcriber.transcribe

    def noted(self, model, cores, start_s):
        seen.append(start_s)
        return transcribe(self, model, cores, start_s)

    monkeypatch.setattr(Transcriber, "transcribe", noted)
    return seen


def lines(client, attachment):
    return [part.text for part in client.app.documents.document(attachment.id).parts]


def test_it_stops_and_resumes_after_a_restart_with_nothing_lost_or_repeated(
    whisper, folders, script, tiny_model, tmp_path, starts, second_window
):
    (copy := tmp_path / "Meeting.ogg").write_bytes(MEETING.read_bytes())
    client = Client(folders, script.load, tiny_model)
    with client.app as app:
        imports = client.session(chat := app.chats.new()).imports
        imports.add([InputFile.from_path(copy)])
        client.wait_until(lambda: imports.growing)
    second_window.set()
    copy.unlink()

    again = Client(folders, script.load, tiny_model)
    with again.app as app:
        session = again.session(app.chats.open(chat.id))
        [stopped] = session.draft.attachments
        assert stopped.is_unfinished and stopped.unread[0].place.startswith("after 0:2")
        session.imports.resume(stopped)
        again.wait_until(lambda: not session.imports.is_active)
        [whole] = session.draft.attachments
        assert (whole.id, whole.name, whole.unread) == (stopped.id, "Meeting.ogg", ())
        text = " ".join(lines(again, whole))
    assert [
        text.count(each) for each in ("weekly", "station", "February", "landlord", "Thursday")
    ] == [1] * 5
    assert starts[0] == 0 and 20 < starts[1] < 30


def test_the_same_sound_is_not_transcribed_twice_and_keeps_its_corrections(
    whisper, client, chat, starts
):
    [first] = client.attach(chat, LINE_MP3)
    stored = client.app.documents.transcripts.load(first.id)
    parts = corrected(stored.parts, {0: "I'll book the Orangery."})
    client.session(chat).imports.correct(replace(stored, parts=parts))
    [second] = client.attach(client.app.chats.new(), ("no suffix", LINE_MP3.read_bytes()))
    assert (lines(client, second), starts) == (["I'll book the Orangery."], [0])


def test_a_correction_reaches_questions_and_the_search(whisper, client, chat, script):
    [recording] = client.attach(chat, LINE_MP3)
    client.ask(chat, "Which room will be booked?")
    stored = client.app.documents.transcripts.load(recording.id)
    parts = corrected(stored.parts, {0: "The Orangery room will be booked."})
    client.session(chat).imports.correct(replace(stored, parts=parts))
    script.will_say("The Orangery room will be booked.")
    reply = client.ask(chat, "Which room will be booked?")
    assert [each.quote for each in reply.basis.closest] == ["The Orangery room will be booked."]
    found = [len(client.app.chats.listing(word).result()) for word in ("Orangery", "garden")]
    assert found == [1, 0]


def test_erasing_the_chat_leaves_neither_its_words_nor_its_sound(
    whisper, client, chat, folders, script
):
    script.context, script.respond = 8192, faithful
    [recording] = client.attach(chat, MEETING)
    client.ask(chat, "")
    stored = client.app.documents.transcripts.load(recording.id)
    client.session(chat).imports.correct(
        replace(stored, parts=corrected(stored.parts, {0: "Qzxword."}))
    )
    client.app.save_now().result()
    traces = (b"landlord", b"zxword", b"meeting.ogg", MEETING.read_bytes()[5000:5040])
    whisper.path.unlink()  # Its vocabulary has every word.
    assert all(each in bytes_on_disk(folders.home) for each in traces)
    client.app.chats.set_hidden(chat.id, True)
    client.app.chats.erase(chat.id).result()
    assert not [each for each in traces if each in bytes_on_disk(folders.home)]


def test_a_private_chat_can_play_it_and_stores_nothing(whisper, client, folders):
    sound = LINE_MP3.read_bytes()
    [recording] = client.attach(client.app.chats.new(private=True), ("voicemail.mp3", sound))
    assert client.app.documents.transcripts.load(recording.id).original == sound
    client.app.save_now().result()
    whisper.path.unlink()
    assert not [
        each for each in (b"garden", sound[5000:5040]) if each in bytes_on_disk(folders.home)
    ]


def test_saved_chats_carry_the_sound_to_another_computer(
    whisper, client, chat, script, tiny_model, tmp_path
):
    [recording] = client.attach(chat, LINE_MP3)
    client.ask(chat, "Which room?")
    chat_archive.save_all(client.app, tmp_path / "all.zip")
    with Client(Folders(tmp_path / "other"), script.load, tiny_model).app as other:
        chat_archive.restore(other, tmp_path / "all.zip")
        restored = other.documents.transcripts.load(recording.id)
        assert restored.original.is_relative_to(tmp_path / "other")
        assert restored.original.read_bytes() == LINE_MP3.read_bytes()


def test_a_large_one_is_played_from_wherever_it_was_last_added(
    whisper, client, chat, tmp_path, folders, monkeypatch
):
    monkeypatch.setattr("hearthside.attachments.transcription.LARGEST_BYTES", 1000)
    (video := tmp_path / "a.mp4").write_bytes((RECORDINGS / "line.mp4").read_bytes())
    [recording] = client.attach(chat, video)
    transcripts = client.app.documents.transcripts
    assert transcripts.load(recording.id).original == video
    assert not list(folders.home.glob("documents/*"))
    moved = video.rename(tmp_path / "b.mp4")
    assert transcripts.load(recording.id).original is None
    client.attach(chat, moved)
    assert transcripts.load(recording.id).original == moved


def test_a_recording_in_a_zip_is_transcribed(whisper, client, chat, tmp_path):
    with zipfile.ZipFile(tmp_path / "call.zip", "w") as archive:
        archive.write(LINE_MP3, "call.mp3")
    [recording] = client.attach(chat, tmp_path / "call.zip")
    assert LINE in lines(client, recording)[0]


def test_a_file_that_is_cut_short_says_how_much_is_missing(whisper, client, chat):
    data = (RECORDINGS / "line.flac").read_bytes()
    # The header's count of samples, for 63.8 seconds.
    longer = data[:22] + (8000 * 638 // 10).to_bytes(4, "big") + data[26:]
    [recording] = client.attach(chat, ("cut.flac", longer))
    assert [each.place for each in recording.unread] == ["1:00 of its 1:03"]


@pytest.mark.parametrize(
    ("sound", "cause"),
    [(silence(60), "in a.wav. Play"), (tune(20), "only music or noise")],
    ids=["silence", "music"],
)
def test_one_with_no_speech_is_refused(whisper, client, chat, sound, cause):
    [recording] = client.attach(chat, ("a.wav", as_wav(sound)))
    assert not recording.has_text and cause in recording.unread[0].reason


@pytest.mark.parametrize(
    "request_text", ["", "Translate it into German", "Proofread it", "Which room?"]
)
def test_jobs_pass_over_its_textless_stretches(whisper, client, chat, script, request_text):
    script.context = 8192
    client.attach(chat, ("a.wav", as_wav(tune(25), silence(1), line_samples())))
    assert client.ask(chat, request_text).finish == "stop"


def test_nothing_is_downloaded_until_the_user_agrees(client, chat, hub):
    session, events = client.session(chat), []
    client.app.sessions.subscribe(lambda _, event: events.append(event))
    session.imports.add([InputFile.from_path(MEETING)])
    client.wait_until(lambda: any(isinstance(each, SpeechModelNeeded) for each in events))
    assert (
        " MB, once" in events[-1].offer and "54 s of sound will then take about" in events[-1].offer
    )
    assert not hub.requests
    session.imports.download_speech_model()
    client.wait_until(lambda: not session.imports.is_active)
    assert hub.requests and not session.draft.attachments[0].has_text


@pytest.mark.parametrize("rule", ["downloads = false", "allowed_models = ['smollm2-360m']"])
def test_policy_governs_the_speech_model(rule, policy, folders, script, tiny_model, hub):
    policy(rule)
    client = Client(folders, script.load, tiny_model)
    with client.app as app:
        file = InputFile("a.ogg", MEETING, may_download=True)
        read = client.wait_for(FileRead, app.importer.read([file], (), client.listener))
    assert "IT department" in str(read.error) and not read.retry and not hub.requests


@pytest.mark.parametrize(
    ("gigabytes", "cores", "expected"),
    [(16, 2, "whisper-base"), (4, 8, "whisper-base"), (7.4, 4, "whisper-small")],
)
def test_the_model_is_chosen_for_the_computer(gigabytes, cores, expected):
    offered = load_catalog().with_role("speech")
    assert speech_model_for(offered, gigabytes * 2**30, cores).id == expected


def test_dropping_a_stopped_one_again_goes_on_in_its_place(whisper, second_window, client, chat):
    imports = client.session(chat).imports
    imports.add([InputFile.from_path(MEETING)])
    client.wait_until(lambda: imports.growing)
    imports.cancel()
    second_window.set()
    imports.add([InputFile.from_path(MEETING)])
    client.wait_until(lambda: not imports.is_active)
    assert [(each.name, each.unread) for each in chat.chat.draft.attachments] == [
        ("meeting.ogg", ())
    ]
