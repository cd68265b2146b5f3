"""Commands with a real model, stopped in mid-work as a sleeping laptop stops them."""

import json
import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import psutil

from hearthside.config.folders import Folders
from support.commands import COMMAND
from support.driving import install_model
from support.sample_documents import pdf, scan

_ESSAY = ("ask", "Write a long essay on offices.", "--max-tokens", "150", "--temperature", "0")


class Command:
    def __init__(self, home, *words):
        self.process = psutil.Popen(
            [*COMMAND, *map(str, words), "--json"],
            env=os.environ | {"HEARTHSIDE_HOME": str(home)},
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def wait_until(self, condition):
        while not condition():
            assert self.process.poll() is None, "it ended before it could be suspended"
            time.sleep(0.01)

    def has_child(self, module):
        try:
            return any(module in " ".join(each.cmdline()) for each in self.process.children())
        except psutil.Error:
            return False

    def suspend(self, seconds):
        os.killpg(self.process.pid, signal.SIGSTOP)
        time.sleep(seconds)
        os.killpg(self.process.pid, signal.SIGCONT)

    def result(self):
        output, _ = self.process.communicate()
        assert self.process.returncode == 0
        return json.loads(output)


def in_a_reply(home, model, seconds):
    install_model(Folders(home), model.path, model.id)
    usual = Command(home, *_ESSAY).result()

    def is_writing():
        with closing(sqlite3.connect(Folders(home).store)) as store:
            query = "SELECT 1 FROM messages WHERE finish = 'interrupted' AND text != ''"
            return store.execute(query).fetchall()

    command = Command(home, *_ESSAY)
    command.wait_until(is_writing)
    command.suspend(seconds)
    reply = command.result()
    assert reply["finish"] == usual["finish"]
    speeds = [each["stats"]["decode_tok_s"] for each in (reply, usual)]
    return "it is finished, at {:.0f} tokens/s ({:.0f} with no sleep)".format(*speeds)


def in_a_models_trial(home, model, seconds):
    install_model(Folders(home), model.path, model.id)
    command = Command(home, "ask", "Hello", "--max-tokens", "5")
    command.wait_until(lambda: command.has_child("model_probe"))
    command.suspend(seconds)
    reply = command.result()
    assert reply["answer"]
    return f"the model passes, and its loading counts as {reply['stats']['load_s']:.1f} s"


def in_reading_a_scan(home, model, seconds):
    home.mkdir()
    (file := home / "scan.pdf").write_bytes(pdf(*(scan(f"Invoice {n}01") for n in range(1, 4))))
    command = Command(home, "read", file)
    command.wait_until(lambda: command.has_child("documents.child"))
    command.suspend(seconds)
    read = json.dumps(command.result())
    assert all(f"{n}01" in read for n in range(1, 4))
    return "every page is read"


KINDS = (in_a_reply, in_a_models_trial, in_reading_a_scan)
