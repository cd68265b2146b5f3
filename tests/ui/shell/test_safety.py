"""Crashes, a full disk, closing, and private chats."""

import subprocess
import sys

from support.driving import bytes_on_disk
from support.prose import as_pdf, faithful, report
from support.scripted import PAUSE

DIES_LOADING = """
import os, sys
from pathlib import Path
from hearthside.storage.crash_records import CrashRecords
CrashRecords(Path(sys.argv[1])).watch(Path(sys.argv[2]), "setup", on_gpu=False)
os._exit(1)
"""


def test_a_full_disk_is_reported_and_nothing_on_screen_is_lost(user):
    user.store.fill_the_disk()
    user.settings.change(context=65536)
    user.ask(("word " * 100 + "\n") * 80, "Still here.")
    user.wait(lambda: user.sees("The disk is full"))
    assert user.messages()[-1] == "Still here."
    user.close_window()
    user.wait(lambda: user.sees("Your latest changes are not saved"))
    user.close_dialog_with("Cancel")
    assert user.has_window_open

    user.store.free_the_disk()
    user.click("Save now")
    user.wait(lambda: not user.sees("The disk is full"))
    user.start().wait(lambda: user.messages()[-1:] == ["Still here."])


def test_after_a_crash_in_loading_every_start_is_safe_until_the_user_says(user, folders, script):
    user.ask("Hello")
    path = user.models.path
    user.quit()
    subprocess.call([sys.executable, "-c", DIES_LOADING, folders.home, path])
    script.loads.clear()
    for _ in range(2):
        user.start(ready=False).wait(lambda: user.sees("closed unexpectedly with Scripted"))
        user.wait(lambda: user.messages() == ["Hello", "OK."])
        assert not script.loads
    user.click("Load it again")
    user.wait(lambda: user.models.is_ready)


def test_the_user_is_told_of_a_restored_store(user, folders):
    user.ask("Hello")
    user.quit()
    folders.store.write_bytes(bytes(folders.store.stat().st_size))
    user.start()
    user.wait(lambda: user.sees("was restored") and user.messages() == ["Hello", "OK."])


def test_closing_in_mid_job_keeps_what_there_is_and_can_be_resumed(user, script, tmp_path):
    script.respond, script.token_s = faithful, 0.002
    (tmp_path / "long.txt").write_text(report(1500))
    user.drop(tmp_path / "long.txt")
    user.wait(lambda: user.task and user.task.words_read)
    user.close_window()
    user.wait(lambda: not user.has_window_open)
    user.start().wait(user.messages)
    assert user.reply.finish == "cancelled" and user.task.words_read
    script.token_s = 0
    user.click("Resume")
    summary = user.wait_for_task()
    assert summary.words_read == summary.words


def test_a_private_chat_works_like_any_other_and_is_never_written(user, script, folders, tmp_path):
    user.ask("An ordinary one")
    user.new_chat(private=True)
    assert user.sees("Private chat")
    script.respond = faithful
    (tmp_path / "a.pdf").write_bytes(as_pdf("The Zeppelin is to be sold.", pageCompression=0))
    user.drop(tmp_path / "a.pdf")
    user.wait_for_task()
    script.will_say(f"Zeppelin{PAUSE}")
    user.send("Who buys the Zeppelin?")
    user.wait(lambda: "Zeppelin" in user.reply.text)
    assert b"eppelin" not in bytes_on_disk(folders.home)
    script.go_on()
    user.wait_for_reply()
    user.box.add("A Zeppelin draft")
    user.press("Ctrl+PgDown")
    user.wait(lambda: not user.sees("Private chat"))
    user.press("Ctrl+PgUp")
    user.wait(lambda: user.box.text == "A Zeppelin draft")
    user.start()
    user.wait(lambda: user.titles() == ["An ordinary one"])
    assert b"eppelin" not in bytes_on_disk(folders.home)
