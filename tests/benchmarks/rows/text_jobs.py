"""Proofreading, a long text job, and what keeping the odds costs."""

import random
import re
import statistics
import time
from unittest.mock import patch

from benchmarks.rig import Result
from benchmarks.rows.rollout import command
from benchmarks.texts import PARAGRAPHS
from hearthside.documents.analysis.sentences import split_text
from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.llama.sampler import LlamaSampler
from support.downloads import real_model


def proofreading(rig, runs):
    rig.open(temperature=None)
    mended, lost, ratios, spent = [], [], [], []
    for _ in range(min(runs, 3)):
        text = "\n\n".join(rig.texts.misspelt())
        with _timing_the_odds() as odds_s:
            reply = _proofread(rig, text)
        with patch.object(LlamaBackend, "longest_draft", 0):
            plain = _proofread(rig, text)
        mended.append(_share_mended(text, reply.text))
        lost.append(len(split_text(text)) - len(split_text(reply.text)))
        ratios.append(reply.stats.decode_tok_s / plain.stats.decode_tok_s)
        spent.append(sum(odds_s.seconds) / reply.stats.decode_s)
    yield Result("proofreading 500 words: misspellings mended", mended, "{:.0%}", at_least=0.75)
    yield Result("sentences lost", lost, "{:.0f}", at_most=0)
    yield Result("tokens/s against plain decoding", ratios, "{:.2f}×", at_least=2)
    yield Result("share of that time that the odds take", spent, "{:.1%}", at_most=0.03)
    rig.window.navigator.new()
    rig.window.change_settings({"max_tokens": 200})
    with _timing_the_odds() as odds_s:
        writing_s = rig.ask(rig.texts.essay()).stats.decode_s
    share = [sum(odds_s.seconds) / writing_s]
    yield Result("share of a chat reply's time that they take", share, "{:.1%}", at_most=0.03)


def long_text(rig, runs):
    """3,000 words with SmolLM2 1.7B, whatever the benchmark's model."""
    chance, paragraphs = random.Random(1), []
    while sum(len(each.split()) for each in paragraphs) < 3000:
        sentences = [each.text for each in split_text(PARAGRAPHS[len(paragraphs) % 5])]
        figures = (
            f"The cost came to ${chance.randrange(1000, 90_000):,}, which is"
            f" {chance.randrange(2, 40)}% more than in {chance.randrange(2015, 2026)}."
        )
        paragraphs.append(" ".join([*chance.sample(sentences, 3), figures]))
    path, model = rig.folders.home / "long.txt", real_model("smollm2-1.7b")
    path.write_text("\n\n".join(paragraphs), "utf-8")
    result = command(rig.folders.home, "rewrite", "plain", path, "--model", model.path)
    after = result["text"].split("\n\n")
    yield Result(
        "3,000 words made plain: paragraphs lost", [len(paragraphs) - len(after)], "{}", at_most=0
    )
    pairs = zip(paragraphs, after, strict=False)
    missing = sum(len(_numbers(old) - _numbers(new)) for old, new in pairs)
    yield Result("numbers lost or changed", [missing], "{}", at_most=0)
    yield Result(f"paragraphs of {len(after)} that were marked", [len(result["kept"])], "{}")
    yield Result("the whole job", [result["stats"]["total_s"]], "{:.0f} s")


def _numbers(text):
    return set(re.findall(r"\d+(?:,\d+)*", text))


def _share_mended(text, result):
    """The right word must have come in place of the wrong one."""
    pairs = zip(text.split(), " ".join(PARAGRAPHS).split(), strict=True)
    before, after = (re.findall(r"\w+", each) for each in (text, result))
    return statistics.mean(
        after.count(wrong) < before.count(wrong) and after.count(right) > before.count(right)
        for wrong, right in pairs
        if wrong != right
    )


def _proofread(rig, text):
    rig.window.navigator.new()
    rig.send(f"Proofread this:\n\n{text}")
    rig.wait(lambda: rig.reply.finish == "stop", every_ms=100)
    rig.settle()
    return rig.reply


def _timing_the_odds():
    real = LlamaSampler.odds

    def timed(sampler, row, token):
        started = time.perf_counter()
        odds = real(sampler, row, token)
        timed.seconds.append(time.perf_counter() - started)
        return odds

    timed.seconds = []
    return patch.object(LlamaSampler, "odds", timed)
