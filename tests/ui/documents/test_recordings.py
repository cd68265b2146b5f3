import pytest
from PySide6.QtMultimedia import QAudioDevice

from support.driving import bytes_on_disk
from support.speech import LINE, MEETING, RECORDINGS, line_samples, silence


@pytest.fixture(autouse=True)
def no_sound(monkeypatch):
    """Whoever runs the tests is not to hear them."""
    monkeypatch.setattr(
        "hearthside.ui.recordings.player.QMediaDevices.defaultAudioOutput", QAudioDevice
    )


def test_a_dropped_meeting_gives_cited_minutes_and_a_click_plays_that_moment(
    whisper, second_window, user_with_360m
):
    user = user_with_360m
    user.drop(MEETING)
    user.wait(lambda: user.recording.lines)
    assert user.recording.lines[0].startswith("0:00\tGood morning")
    user.wait(lambda: user.sees("Transcribing: 0:2"))
    second_window.set()
    minutes = user.wait_for_task()
    actions = [each for each in minutes.points if each.heading == "Actions"]
    assert [each.text.partition(" ")[0] for each in actions] == ["Martin:", "“I'll", "Susan:"]
    assert not user.recording.is_open

    user.wait_until_idle()
    user.last_message.click_words(actions[1].sources[0].place)
    user.wait(lambda: user.recording.is_playing)
    assert 42 < user.recording.position_s < 44
    assert any(LINE in each for each in user.recording.marked)
    user.press("Esc")
    assert not user.recording.is_open


def test_it_is_stopped_corrected_resumed_and_saved(
    whisper, second_window, summarizing, user, tmp_path
):
    user.drop(MEETING)
    user.wait(lambda: user.recording.lines)
    user.click("Stop reading")
    assert user.sees("It has not been transcribed yet")
    user.recording.correct("Mill Street", "The lease on the Mylne Street building ends in March.")
    second_window.set()
    user.click("Resume")
    user.wait_for_task()
    assert "Thursday" in user.recording.lines[-1]
    user.click("Save the transcript")
    user.save_as(tmp_path / "meeting.txt")
    saved = (tmp_path / "meeting.txt").read_text("utf-8")
    assert "[0:07] The lease on the Mylne Street" in saved and "Thursday" in saved


def test_the_model_is_offered_with_its_size_and_can_be_declined(user, hub):
    user.drop(RECORDINGS / "line.mp3")
    user.dialog()
    assert user.sees(" MB, once")
    user.close_dialog_with("Cancel")
    user.wait(lambda: user.sees("Add it again when you want that"))
    assert not hub.requests


def dictate(user, samples):
    microphone = user.recording.plug_in_microphone(samples)
    user.click("Dictate (Ctrl+D)")
    user.wait(lambda: not microphone.unsaid)
    assert user.sees("Listening") and microphone.timer.isActive()
    return microphone


def test_dictation_is_typed_at_the_cursor_and_no_sound_is_kept(whisper, user, folders):
    user.box.type("Tell Ann:")
    microphone = dictate(user, line_samples())
    user.box.press("Return")
    assert not microphone.timer.isActive() and not user.sees("Listening")
    user.wait(lambda: LINE in user.box.text)
    assert user.box.text.startswith("Tell Ann: I") and not user.messages()
    user.quit()
    sound = (line_samples() * 32767).astype("<i2").tobytes()
    assert sound[40_000:40_040] not in bytes_on_disk(folders.home)


@pytest.mark.parametrize("keys", ["Ctrl+M", "Ctrl+Shift+N", "Esc"])
def test_it_stops_recording_once_it_is_out_of_sight_and_keeps_the_words(whisper, user, keys):
    microphone = dictate(user, line_samples())
    user.press(keys)
    user.wait(lambda: not microphone.timer.isActive())
    user.new_chat()
    user.wait(lambda: LINE in user.box.text)


def test_a_muted_microphone_is_named(whisper, user):
    dictate(user, silence(2))
    user.click("Done")
    user.notice("The microphone gave no sound")
    assert user.box.text == ""


def test_with_no_microphone_it_says_so(user, monkeypatch):
    monkeypatch.setattr(
        "hearthside.ui.recordings.microphone.QMediaDevices.defaultAudioInput", QAudioDevice
    )
    user.click("Dictate (Ctrl+D)")
    user.notice("No microphone was found")


def test_dictation_offers_the_model_before_it_records(user, hub):
    microphone = user.recording.plug_in_microphone(line_samples())
    user.click("Dictate (Ctrl+D)")
    user.close_dialog_with("Download")
    user.wait(lambda: hub.requests)
    assert not microphone.timer.isActive()


def test_the_models_page_removes_the_speech_model(whisper, user):
    user.press("Ctrl+M")
    user.models.wait_for_overview()
    user.wait(lambda: user.sees("Used for speech"))
    user.click("Remove")
    user.close_dialog_with("Remove")
    # While the cards are being made again, none is seen.
    user.wait(lambda: user.sees("for an hour of talk") and not user.sees("Used for speech"))
    assert not whisper.path.exists()


def test_removing_a_recording_closes_its_transcript(whisper, user):
    user.box.type("Later")
    user.drop(RECORDINGS / "line.mp3")
    user.box.wait_until_files_are_read()
    user.click("Open line.mp3")
    user.wait(lambda: user.recording.lines)
    user.click("Remove line.mp3")
    assert not user.recording.is_open
