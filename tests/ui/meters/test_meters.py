"""The speed meter and the context gauge, with a scripted model."""

from hearthside.ui.meters import speed_meter
from support.scripted import FAULT

LINES = "".join(f"Line {number} of a long answer.\n\n" for number in range(40))


def test_a_long_read_shows_progress_and_time_left_and_can_be_stopped(user, script, monkeypatch):
    monkeypatch.setattr("hearthside.runtime.power.source", lambda: "low")  # No reading ahead.
    script.token_s = 0.2
    script.may_read.clear()
    user.send("x" * 1400)
    user.wait(lambda: " left" in user.meters.waiting_for)
    assert user.meters.waiting_for.startswith("Reading 64 of 1,419 tokens, about ")
    user.click("Stop (Esc)")
    user.wait(lambda: user.sees("Stopped. No answer was written."))
    assert user.buttons("Try again")


def test_the_gauge_counts_the_draft_and_the_reply_while_it_streams(user, script):
    script.token_s = 0.02
    script.will_say(LINES)
    user.send("Go")
    user.box.add("x" * 100)
    user.wait(lambda: user.meters.usage.draft >= 100 and user.meters.usage.conversation > 40)
    assert user.chat.is_busy
    assert user.meters.plotted_rates


def test_the_gauge_goes_on_counting_after_a_fault(user):
    user.ask("Go", FAULT)
    user.box.add("x" * 50)
    user.wait(lambda: user.meters.usage and user.meters.usage.draft >= 50)


def test_the_meter_names_other_programs_for_as_long_as_they_slow_it(user, script):
    script.token_s, script.load_of_others.cores = 0.02, 2.0
    script.will_say(" ".join(map(str, range(500))))
    user.send("Count")
    user.wait(lambda: user.sees("Slowed by other programs"))
    script.load_of_others.cores = 0.0
    user.wait(lambda: not user.sees("Slowed by other programs"))
    assert user.chat.is_busy and user.meters.rate


def test_the_meter_is_painted_through_a_long_pause_in_writing(qtbot, monkeypatch):
    qtbot.addWidget(meter := speed_meter.SpeedMeter())
    monkeypatch.setattr(speed_meter, "_UPDATE_EVERY_S", 0)
    for rate in [0, 0, 0, 12, *[0] * 50]:
        meter.show_live(rate, None, is_slowed=True)
        meter.grab()
        assert meter.words.text() == "Slowed by other programs"
        assert meter.figure.text() == ("12" if rate else "–")


def test_the_meters_have_values(user):
    user.ask("Hello", "A reply of some length.")
    user.meters.wait_until_counted()
    assert user.meters.spoken_value("Tokens in the context") == user.meters.usage.used
    assert user.meters.spoken_value("Tokens a second") == round(user.meters.rate) > 0
