"""The window beside commands, a second window and a second launch."""

import os
import shutil
import subprocess
from contextlib import closing

import pytest

from hearthside.cli.main import run_command
from hearthside.ui.shell.single_instance import SingleInstance
from support.commands import COMMAND
from support.driving import bytes_on_disk
from support.prose import faithful, report
from support.scripted import PAUSE


def test_the_window_catches_up_with_a_command(user, capsys):
    user.ask("From the window")
    user.box.add("Still typing")
    user.store.save_now()
    chat_id = user.chat.id
    assert (
        run_command(["ask", "From a script", "--chat", chat_id, "--max-tokens", "3"], None, None)
        == 0
    )
    user.leave_and_come_back()
    user.wait(lambda: "From a script" in user.messages())
    assert user.box.text == "Still typing"


def test_a_second_window_leaves_the_first_its_undo(user):
    user.ask("Keep me")
    user.sidebar.delete("Keep me")
    user.open_and_close_a_second_window()
    user.click("Undo")
    user.wait(lambda: user.titles() == ["Keep me"])


def test_a_chat_that_a_command_deletes_in_mid_reply_stays_deleted(user, script):
    script.will_say(f"Slow{PAUSE}answer.")
    user.send("Doomed")
    user.wait(lambda: user.titles() == ["Doomed"])
    assert run_command(["chats", "delete", user.chat.id], None, None) == 0
    user.leave_and_come_back()
    script.go_on()
    user.wait(lambda: user.chat.history() == [] and user.titles() == [])


def test_a_second_launch_hands_its_files_over_and_ends(user, folders, script, tmp_path):
    script.respond = faithful
    (tmp_path / "отчёт.txt").write_text(report(100))
    with closing(SingleInstance(folders)) as first:
        assert not first.hand_over([])
        user.listen_for_launches(first)
        variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen([*COMMAND, "отчёт.txt"], cwd=tmp_path, env=variables) as second:
            user.wait(lambda: second.poll() is not None)
        assert second.returncode == 0 and user.wait_for_task().files == ("отчёт.txt",)
    with closing(SingleInstance(folders)) as next_one:
        assert not next_one.hand_over([])


@pytest.mark.parametrize("key", ["", "Return"])
def test_words_written_in_a_chat_that_a_command_erased_move_to_a_new_chat(user, folders, key):
    user.ask("Zeppelin")
    user.store.save_now()
    assert run_command(["chats", "delete", user.chat.id], None, None) == 0
    user.box.add("Written afterwards")
    if key:
        user.box.press(key)
    user.notice("deleted outside this window")
    user.wait(lambda: user.titles() == [] and user.messages() == [])
    assert user.box.text == "Written afterwards"
    assert user.start().box.text == "Written afterwards"
    user.quit()
    assert b"eppelin" not in bytes_on_disk(folders.home)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
def test_the_window_says_so_when_its_store_is_removed(user, folders):
    user.ask("Before")
    user.store.save_now()
    folders.store.unlink()
    user.ask("After")
    user.notice("has put your chats back")
    user.start().wait(lambda: user.messages() == ["Before", "OK.", "After", "OK."])


def test_a_start_puts_back_what_only_the_backup_has(user, folders, tmp_path):
    user.quit()
    shutil.copy(folders.store, tmp_path / "empty.sqlite")
    user.start().ask("Backed up")
    user.quit()
    shutil.copy(tmp_path / "empty.sqlite", folders.store)
    user.start().notice("1 chat came back from a backup")
    user.wait(lambda: user.titles() == ["Backed up"])
