"""Speed beside other programs that each want a whole core."""

import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from unittest.mock import patch

from benchmarks import peers
from benchmarks.contest import DEFAULTS, OURS, Comparison, Window, in_turns, never_ending
from benchmarks.rig import Result
from benchmarks.rows.peer_rows import RATE, essay_after, reading_rate
from hearthside.engine.backend import Threads
from hearthside.engine.devices import usable_cores
from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.local.thread_governor import ThreadGovernor

# A stretch this long, at this share of the best fixed threads' speed, is at the right speed.
_STRETCH_S, _RIGHT_SHARE = 0.5, 0.85
_BEFORE_S, _AFTER_S = 1.5, 4.0


@contextmanager
def busy_programs(count):
    with ExitStack() as running:
        for _ in range(count):
            command = [sys.executable, "-S", "-c", "while True: pass"]
            running.callback(running.enter_context(subprocess.Popen(command)).kill)
        yield


class FixedThreads(Window):
    """Hearthside itself, held to one number of threads. It is a harder peer than the server."""

    def __init__(self, rig, count, is_sharing=True):
        super().__init__(rig)
        self.name, self._threads = f"{count} fixed", Threads(count, is_sharing)

    def chat(self, *arguments, **options):
        with patch.object(ThreadGovernor, "threads", lambda *_: self._threads):
            return super().chat(*arguments, **options)


def busy(rig, runs):
    def writing(run):
        question = essay_after(rig, rig.texts.tokens(90))
        return lambda side: side.chat([question], 128).rate

    def reading(run):
        return lambda side: reading_rate(side, rig.texts, 700)

    rig.open()
    cores = usable_cores()
    counts = sorted({cores, cores - 1, cores - 2, cores // 2} - {0, -1})
    fixed = [FixedThreads(rig, count) for count in counts]
    with closing(peers.Server(DEFAULTS, rig.model.path).start()) as server:
        server.chat(["Say hello."], 4)
        for programs in (1, 2):
            with busy_programs(programs):
                for work, targets in ((writing, (1.8, 0.9)), (reading, (None, 0.95))):
                    figures = in_turns([Window(rig), *fixed, server], runs, work)
                    best = max((side.name for side in fixed), key=lambda name: sum(figures[name]))
                    names = (f"{work.__name__}, {programs} busy", "")
                    for name, peer, target in zip(names, (DEFAULTS, best), targets, strict=True):
                        yield Comparison(name, peer, figures[OURS], figures[peer], RATE, target)


def switching(rig, runs):
    rig.open()
    cores, waits = usable_cores(), {"starts": [], "ends": []}

    def rate(side):
        return side.chat([essay_after(rig, rig.texts.tokens(90))], 256).rate

    for _ in range(runs):
        with busy_programs(1):
            shared = max(rate(FixedThreads(rig, count)) for count in {cores, max(1, cores - 1)})
        idle = rate(FixedThreads(rig, cores, is_sharing=False))
        waits["starts"].append(_time_to_reach(rig, shared, before=0, after=1))
        waits["ends"].append(_time_to_reach(rig, idle, before=1, after=0))
    for change, values in waits.items():
        measure = f"at the right speed after a busy program {change} in mid-reply"
        yield Result(measure, values, "{:.2f} s", at_most=2)


def _time_to_reach(rig, right_rate, before, after):
    """To the end of the first stretch that is fast enough. A step counts as one token."""
    steps, decode = [], LlamaBackend.decode

    def noted(backend, spans, abort):
        if spans[0].logits:
            steps.append(time.perf_counter())
        return decode(backend, spans, abort)

    rig.window.change_settings({"max_tokens": 2048})
    rig.window.navigator.new()
    with patch.object(LlamaBackend, "decode", noted), never_ending():
        with busy_programs(before):
            rig.send(rig.texts.essay())
            rig.wait(lambda: steps)
            rig.idle(_BEFORE_S)
        changed = time.perf_counter()
        with busy_programs(after):
            rig.idle(_AFTER_S)
        rig.session.stop()
        rig.settle()
    later = [at - changed for at in steps if changed < at < changed + _AFTER_S]
    needed = round(right_rate * _RIGHT_SHARE * _STRETCH_S)
    stretches = zip(later, later[needed:], strict=False)
    return next((end for start, end in stretches if end - start <= _STRETCH_S), float("inf"))
