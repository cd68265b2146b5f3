"""Crashes, a second launch, closing, and private chats."""

import os
import subprocess
import sys
from contextlib import closing

from hearthside.ui.shell.single_instance import SingleInstance
from support.commands import COMMAND
from support.driving import bytes_on_disk
from support.prose import as_pdf, faithful, report
from support.scripted import PAUSE

DIES_LOADING = """
import os, sys
from pathlib import Path
from hearthside.storage.trials import Trials
Trials(Path(sys.argv[1])).watch(Path(sys.argv[2]), "setup", on_gpu=False)
os._exit(1)
"""


def test_after_a_crash_in_loading_every_start_is_safe_until_the_user_says(user, folders, script):
    user.ask("Hello")
    path = user.page.model.model.path
    user.quit()
    subprocess.call([sys.executable, "-c", DIES_LOADING, folders.home, path])
    script.loads.clear()
    for _ in range(2):
        user.start(ready=False).wait(lambda: user.sees("closed unexpectedly with Scripted"))
        assert user.messages() == ["Hello", "OK."] and not script.loads
    user.click("Load it again")
    user.wait(lambda: user.page.model.is_ready)


def test_the_user_is_told_of_a_restored_store(user, folders):
    user.ask("Hello")
    user.quit()
    folders.store.write_bytes(bytes(folders.store.stat().st_size))
    user.start()
    assert user.sees("was restored") and user.messages() == ["Hello", "OK."]


def test_a_second_launch_hands_its_files_over_and_ends(user, folders, script, tmp_path):
    script.respond = faithful
    (tmp_path / "отчёт.txt").write_text(report(100))
    with closing(SingleInstance(folders)) as first:
        assert not first.hand_over([])
        first.launched.connect(user.window.come_forward)
        first.listen()
        variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen([*COMMAND, "отчёт.txt"], cwd=tmp_path, env=variables) as second:
            user.wait(lambda: second.poll() is not None)
        assert second.returncode == 0 and user.wait_for_summary().files == ("отчёт.txt",)
    with closing(SingleInstance(folders)) as next_one:
        assert not next_one.hand_over([])


def test_closing_in_mid_job_keeps_what_there_is_and_can_be_resumed(user, script, tmp_path):
    script.respond, script.token_s = faithful, 0.002
    (tmp_path / "long.txt").write_text(report(1500))
    user.drop(tmp_path / "long.txt")
    user.wait(lambda: user.reply and user.reply.summary.words_read)
    assert user.window.close()
    user.start()
    assert user.reply.finish == "cancelled" and user.reply.summary.words_read
    script.token_s = 0
    user.click("Resume")
    summary = user.wait_for_summary()
    assert summary.words_read == summary.words


def test_a_private_chat_works_like_any_other_and_is_never_written(user, script, folders, tmp_path):
    user.ask("An ordinary one")
    user.press("Ctrl+Shift+N")
    assert user.sees("Private chat")
    script.respond = faithful
    (tmp_path / "a.pdf").write_bytes(as_pdf("The Zeppelin is to be sold.", pageCompression=0))
    user.drop(tmp_path / "a.pdf")
    user.wait_for_summary()
    script.will_say(f"Zeppelin{PAUSE}")
    user.send("Who buys the Zeppelin?")
    user.wait(lambda: "Zeppelin" in user.reply.text)
    assert b"eppelin" not in bytes_on_disk(folders.home)
    script.go_on()
    user.wait_for_reply()
    user.box.set_text("A Zeppelin draft")
    user.window.sidebar.step(1)
    user.wait(lambda: not user.sees("Private chat"))
    user.window.sidebar.step(-1)
    user.wait(lambda: user.box.text() == "A Zeppelin draft")
    user.start()
    user.wait(lambda: user.titles() == ["An ordinary one"])
    assert b"eppelin" not in bytes_on_disk(folders.home)


def test_settings_saves_all_chats_and_brings_a_deleted_one_back(user, tmp_path):
    user.ask("Hello")
    user.click("Settings")
    user.click("Save all chats…")
    user.save_as(tmp_path / "all.zip")
    user.window.navigator.delete(user.page.conversation.id)
    user.window.navigator.finish_deleting()
    user.wait(lambda: user.titles() == [])
    user.click("Restore from a file…")
    user.choose_file(tmp_path / "all.zip")
    user.wait(lambda: user.sees("Restored 1 chat") and user.titles() == ["Hello"])
