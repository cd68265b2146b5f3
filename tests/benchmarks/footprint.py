"""The window's memory and its use of the processor, in a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil

from benchmarks import peers
from benchmarks.rig import Result

_REPLY = 64


def memory(rig, runs):
    """At its peak, over a long paste and its reply; then left alone for 20 s."""
    question = f"{rig.texts.tokens(2950)}\n\nIgnore that text. {rig.texts.essay()}"
    rig.open(max_tokens=_REPLY)
    rig.window.keeper.new()
    rig.close()
    command = [sys.executable, "-m", __name__, question]
    home = os.environ | {"HEARTHSIDE_HOME": str(rig.folders.home)}
    with psutil.Popen(command, env=home, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as window:
        window.stdout.readline()
        time.sleep(3)
        window.cpu_percent()
        time.sleep(20)
        idle, ours = window.cpu_percent(), peak_megabytes(window)
        window.terminate()
    with closing(peers.Server("defaults", rig.model.path).start()) as server:
        server.chat([question], _REPLY)
        theirs = peak_megabytes(server.process)
    yield Result("peak memory, window open", [ours], "{:.0f} MB")
    yield Result("more than llama-server's", [ours - theirs], "{:.0f} MB", at_most=200)
    yield Result("an idle window's use of a core", [idle], "{:.2f}%", at_most=1)


def peak_megabytes(process):
    if sys.platform != "linux":
        usage = process.memory_info()
        return getattr(usage, "peak_wset", usage.rss) / 1e6
    status = Path(f"/proc/{process.pid}/status").read_text()
    found = re.search(r"VmHWM:\s*(\d+)", status)  # A process that is ending has none.
    return int(found[1]) * 1024 / 1e6 if found else 0


def _ask_and_wait(question):
    from hearthside.storage.folders import Folders
    from hearthside.ui.launch import open_window, start_qt

    qt = start_qt()
    with open_window(Folders.locate()) as window:
        window.chat.reply_ended.connect(lambda: print(flush=True))
        window.chat.composer.box.set_text(question)
        window.chat.send()
        qt.exec()


if __name__ == "__main__":
    _ask_and_wait(sys.argv[1])
