"""Transcribing: its speed against CTranslate2's own way of running the same weights, and memory."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import psutil

from benchmarks.rig import Result
from benchmarks.rows.footprint import peak_megabytes
from hearthside.documents.speech.sound import SAMPLE_RATE
from hearthside.engine.devices import usable_cores
from support.commands import COMMAND
from support.downloads import real_model
from support.driving import install_model
from support.speech import MEETING, as_wav

_SHORT_S, _HOUR_S = 300, 3600


def transcribing(rig, runs):
    """Each is a whole process, from its start to its end, on talk with no long pause."""
    model = real_model("whisper-base")
    install_model(rig.folders, model.path, model.id, model.name)
    talk = _meeting()
    short, hour = (rig.folders.home / f"{seconds}.wav" for seconds in (_SHORT_S, _HOUR_S))
    for file in (short, hour):
        file.write_bytes(as_wav(np.resize(talk, int(file.stem) * SAMPLE_RATE)))
    stock = [
        sys.executable,
        "-m",
        "benchmarks.stock_whisper",
        model.path,
        short,
        str(usable_cores()),
    ]
    ours, plain, batched = [], [], []
    for _ in range(min(runs, 3)):
        ours.append(_run(rig, [*COMMAND, "read", short]))
        plain.append(_run(rig, [*stock, "1"])[0])
        batched.append(_run(rig, [*stock, "10"])[0])
    seconds, megabytes = (np.array(each) for each in zip(*ours, strict=True))
    hour_s, hour_megabytes = _run(rig, [*COMMAND, "read", hour])
    yield Result("five minutes, times real time", list(_SHORT_S / seconds), "{:.1f}×", at_least=5)
    yield Result("an hour, times real time", [_HOUR_S / hour_s], "{:.1f}×", at_least=5)
    yield Result("against CTranslate2's defaults", list(plain / seconds), "{:.2f}×", at_least=0.95)
    yield Result("against its one batch", list(batched / seconds), "{:.2f}×", at_least=0.95)
    yield Result("peak memory, five minutes", list(megabytes), "{:.0f} MB")
    growth = hour_megabytes - np.median(megabytes)
    yield Result("more for an hour", [growth], "{:.0f} MB", at_most=100)


def _meeting():
    from hearthside.documents.speech.decoder import Decoder
    from hearthside.documents.speech.windows import resampled

    return np.concatenate(list(resampled(Decoder(str(MEETING)).blocks())))


def _run(rig, command):
    """Returns its seconds, and the sum of its processes' peak megabytes."""
    home, peaks = os.environ | {"HEARTHSIDE_HOME": str(rig.folders.home)}, {}
    started = time.perf_counter()
    with psutil.Popen(
        command, env=home, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            with suppress(psutil.Error, OSError):
                for each in (run, *run.children()):
                    peaks[each.pid] = max(peaks.get(each.pid, 0), peak_megabytes(each))
            time.sleep(0.2)
    assert run.returncode == 0
    return time.perf_counter() - started, sum(peaks.values())
