"""Asking, stopping and trying again, with a scripted model."""

from support.scripted import FAULT, PAUSE


def test_escape_stops_a_reply_and_continue_finishes_it(user, script):
    script.will_say(f"First half{PAUSE}and never the rest", "and second.")
    user.send("Go")
    user.wait(lambda: user.messages()[-1] == "First half")
    assert user.meters.phase == "Writing"
    user.press("Esc")
    script.go_on()
    user.wait_for_reply()
    assert user.reply.finish == "cancelled"
    user.click("Continue")
    user.wait_for_reply()
    assert user.messages()[-1].endswith("and second.")
    assert len(user.messages()) == 2


def test_try_again_and_edit_keep_every_version(user, script):
    user.ask("Question", "First answer")
    script.will_say("Second answer", "Third answer")
    user.click("Try again")
    user.wait_for_reply()
    assert user.messages() == ["Question", "Second answer"]
    assert user.sees("2/2")

    user.box.add("My next thought")
    user.click("Edit")
    user.ask(", reworded")
    assert user.messages() == ["Question, reworded", "Third answer"]
    assert user.box.text == "My next thought"

    user.click("Previous version")
    assert user.messages() == ["Question", "Second answer"]
    user.click("Previous version")
    user.start().wait(lambda: user.messages() == ["Question", "First answer"])


def test_a_looping_reply_is_ended_and_says_so(user):
    user.ask("Go", "Round and round. " * 100)
    assert user.sees("began to repeat itself")


def test_instructions_reach_the_model_and_the_gauge(user, script):
    before = user.meters.usage.instructions
    user.chat.set_instructions("Answer in French.")
    user.wait(lambda: user.meters.usage.instructions > before + len("Answer in French."))
    user.start().ask("Hello")
    assert script.prompts[-1].startswith("<|im_start|>system\nAnswer in French.")


def test_a_fault_shows_in_place_with_the_text_so_far(user, script):
    user.ask("Go", f"So far{FAULT}")
    assert user.sees("Something went wrong in Hearthside")
    assert user.messages() == ["Go", "So far"]


def test_what_is_typed_is_read_before_it_is_sent(user, script, monkeypatch):
    monkeypatch.setattr("hearthside.runtime.power.source", lambda: "mains")
    user.box.add("the lease " * 100)
    user.wait(lambda: sum(size for batch in script.batches for _, size in batch) > 990)
    user.ask("Why?")
    assert user.reply.stats.reused_tokens > 990


def test_the_memory_line_follows_the_version_that_is_shown(user):
    user.settings.change(context=512, max_tokens=32)
    user.ask("A" * 300)
    user.ask("B" * 300)
    marked = user.wait(user.chat.under_memory_lines)
    user.click("Edit")
    user.press("Ctrl+A")
    user.ask("Short")
    user.wait(lambda: not user.chat.under_memory_lines())
    user.click("Previous version")
    assert user.chat.under_memory_lines() == marked
