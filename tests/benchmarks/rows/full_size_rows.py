"""The users' models, as stand-ins of their real size."""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

from benchmarks import peers
from benchmarks.contest import DEFAULTS, OURS, Comparison, Window, in_turns
from benchmarks.full_size import full_size_model
from benchmarks.rig import Result, Rig
from benchmarks.rows import footprint
from benchmarks.rows.peer_rows import RATE, SECONDS
from benchmarks.rows.rollout import command
from benchmarks.texts import Texts
from hearthside.model_library.catalog import load_catalog
from hearthside.runtime.options import DEFAULT_CONTEXT

_PROMPT, _REPLY = 300, 48
_CEILINGS_MB = {"qwen3.5-4b": 4500}


def speed(rig, runs):
    for model_id in rig.full_size_ids:
        with _rig_for(model_id, rig) as own:
            yield from _speed(own, (runs + 1) // 2)


def memory(rig, runs):
    for model_id in rig.full_size_ids:
        with _rig_for(model_id, rig) as own:
            yield from _memory(own)


@contextmanager
def _rig_for(model_id, rig):
    path, name = full_size_model(model_id), load_catalog().find(model_id).name
    model = SimpleNamespace(id=model_id, name=name, path=path)
    with tempfile.TemporaryDirectory() as home:
        own = Rig(model, Path(home), Texts(path, rig.texts.folder), rig.tuned_flags, is_brief=True)
        with closing(own):
            yield own


def _speed(rig, runs):
    def work(run):
        first, second = rig.texts.tokens(_PROMPT), rig.texts.essay()

        def job(side):
            opening = side.chat([first], _REPLY)
            waited_s = side.chat([first, opening.text, second], 2).first_s
            return _PROMPT / opening.first_s, opening.rate, waited_s

        return job

    rig.open()
    # By default it would claim memory for the model's whole context, of 131,072 tokens or more.
    flags = f"--ctx-size {DEFAULT_CONTEXT}"
    with closing(peers.Server(DEFAULTS, rig.model.path, flags).start()) as server:
        found = [Window(rig), server]
        for side in found:
            side.chat(["Say hello."], 4)
        figures = in_turns(found, runs, work)
    rows = (("reading", RATE), ("writing", RATE), ("first token of a second turn", SECONDS))
    for at, (name, layout) in enumerate(rows):
        ours, theirs = ([run[at] for run in figures[side]] for side in (OURS, DEFAULTS))
        yield Comparison(f"{rig.model.name}: {name}", DEFAULTS, ours, theirs, layout, 1.0)


def _memory(rig):
    rig.open(max_tokens=_REPLY)
    rig.close()
    home, name = rig.folders.home, rig.model.name
    listed = {each["id"]: each for each in command(home, "models", "list")}
    estimate = listed[rig.model.id]["outlook"]["memory_bytes"] / 1e6
    turns = [rig.texts.tokens(DEFAULT_CONTEXT // 10) for _ in range(8)]
    document = home / "text.txt"
    document.write_text(rig.texts.tokens(6000), "utf-8")
    for work, steps in (("a long chat", turns), ("a summary", [document])):
        with footprint.window_process(rig, steps) as window:
            peak = footprint.peak_megabytes(window)
        ceiling = _CEILINGS_MB.get(rig.model.id)
        yield Result(f"{name}: peak memory in {work}", [peak], "{:.0f} MB", at_most=ceiling)
        error = [abs(estimate / peak - 1)]
        yield Result(f"error of the estimate, {estimate:.0f} MB", error, "{:.0%}", at_most=0.15)
