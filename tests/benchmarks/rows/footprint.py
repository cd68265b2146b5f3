"""The window's memory and its use of the processor, in a process of its own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil

from benchmarks import peers
from benchmarks.rig import Result, wait_for

_REPLY = 64


def memory(rig, runs):
    """At its peak, over a long paste and its reply; then left alone for 20 s."""
    question = f"{rig.texts.tokens(2950)}\n\nIgnore that text. {rig.texts.essay()}"
    rig.open(max_tokens=_REPLY)
    rig.close()
    with window_process(rig, [question]) as window:
        time.sleep(3)
        window.cpu_percent()
        time.sleep(20)
        idle, ours = window.cpu_percent(), peak_megabytes(window)
    with closing(peers.Server("defaults", rig.model.path).start()) as server:
        server.chat([question], _REPLY)
        theirs = peak_megabytes(server.process)
    yield Result("peak memory, window open", [ours], "{:.0f} MB")
    yield Result("more than llama-server's", [ours - theirs], "{:.0f} MB", at_most=200)
    yield Result("an idle window's use of a core", [idle], "{:.2f}%", at_most=1)


@contextmanager
def window_process(rig, steps):
    """Once it has, in a new chat, answered each text and summarized each file."""
    told = json.dumps([[isinstance(step, Path), str(step)] for step in steps])
    home = os.environ | {"HEARTHSIDE_HOME": str(rig.folders.home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with psutil.Popen([sys.executable, "-m", __name__], env=home, **pipes) as window:
        try:
            print(told, file=window.stdin, flush=True)
            assert window.stdout.readline(), "the window ended early"
            yield window
        finally:
            window.terminate()


def peak_megabytes(process):
    if sys.platform != "linux":
        usage = process.memory_info()
        return getattr(usage, "peak_wset", usage.rss) / 1e6
    status = Path(f"/proc/{process.pid}/status").read_text()
    found = re.search(r"VmHWM:\s*(\d+)", status)  # A process that is ending has none.
    return int(found[1]) * 1024 / 1e6 if found else 0


def _work_and_wait(steps):
    from hearthside.attachments.input_files import InputFile
    from hearthside.config.folders import Folders
    from hearthside.ui.shell.launch import open_window, start_qt

    qt = start_qt()
    with open_window(Folders.locate()) as window:
        page = window.chat
        window.navigator.new()
        for number, (is_file, text) in enumerate(steps, 1):
            if is_file:
                window.take_files([InputFile(Path(text).name, Path(text).read_bytes())])
            else:
                page.composer.box.set_text(text)
                page.draft.send()
            wait_for(lambda count=2 * number: _has_finished(page, count), every_ms=50)
            assert page.session.conversation.path()[-1].finish in ("stop", "length")
        print(flush=True)
        qt.exec()


def _has_finished(page, messages):
    return len(page.session.conversation.path()) == messages and not page.session.has_work


if __name__ == "__main__":
    _work_and_wait(json.loads(input()))
