"""Proofreading, comparing, a long text job, and what keeping the odds costs."""

import random
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import docx
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from benchmarks.rig import Result
from benchmarks.rows.rollout import command
from benchmarks.texts import PARAGRAPHS
from hearthside.documents.analysis.sentences import split_text
from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.llama.sampler import LlamaSampler
from support.downloads import real_model

_PLANTED = re.compile(r"\{\{(.*?)\|(.*?)\|(\w+)\}\}")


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


def letters(rig, runs):
    """Ten letters as Word files, clean and with planted errors, with SmolLM2 1.7B."""
    marked = (Path(__file__).parents[1] / "letters.txt").read_text("utf-8").split("=====")[1:]
    model, path = real_model("smollm2-1.7b"), rig.folders.home / "letter.docx"

    def proofread(text):
        document = docx.Document()
        for line in text.strip().split("\n"):
            document.add_paragraph(line)
        document.save(path)
        return command(rig.folders.home, "rewrite", "proofread", path, "--model", model.path)

    words = needless = 0
    outcomes, seconds = defaultdict(list), []
    for letter in marked:
        clean = _PLANTED.sub(r"\1", letter)
        words += len(clean.split())
        needless += len(proofread(clean)["changes"])
        done = proofread(_PLANTED.sub(r"\2", letter))
        seconds.append(done["stats"]["total_s"])
        for error in _PLANTED.finditer(letter):
            outcomes[error[3]].append(_is_mended(error, done["text"]))
    yield Result("needless changes in 500 words", [500 * needless / words], "{:.2f}", at_most=1)
    everything = [each for found in outcomes.values() for each in found]
    mended = [statistics.mean(everything)]
    yield Result(f"of {len(everything)} planted errors, mended", mended, "{:.0%}", at_least=0.75)
    for kind, found in outcomes.items():
        yield Result(f"of {len(found)} marked “{kind}”", [statistics.mean(found)], "{:.0%}")
    yield Result("a letter", seconds, "{:.0f} s")


def _is_mended(error, result):
    """The right words must stand between the same neighbours."""
    before, after = error.string[: error.start()], error.string[error.end() :]
    before, after = (_PLANTED.sub(r"\1", each).split("\n") for each in (before, after))
    wanted = f"{before[-1][-6:]}{error[1]}{after[0][:4]}"
    return wanted.replace("’", "'") in result.replace("’", "'")


def comparing(rig, runs):
    """Two versions of 200 pages, each as a Word file and as a PDF, with the whole command timed."""
    chance = random.Random(1)
    words = " ".join(PARAGRAPHS).replace(".", "").split()
    old = [" ".join(chance.choices(words, k=50)).capitalize() + "." for _ in range(2200)]
    new = [f"{text[:-1]} indeed." if at % 55 == 7 else text for at, text in enumerate(old)]
    home, style = rig.folders.home, ParagraphStyle("", fontSize=11, leading=14, spaceAfter=9)
    for name, texts in (("old", old), ("new", new)):
        document = docx.Document()
        for text in texts:
            document.add_paragraph(text)
        document.save(home / f"{name}.docx")
        pdf = SimpleDocTemplate(str(home / f"{name}.pdf"))
        pdf.build([Paragraph(text, style) for text in texts])
    yield Result("pages of each", [pdf.page], "{}", at_least=200)
    for pair in (("old.docx", "new.docx"), ("old.docx", "new.pdf"), ("old.pdf", "new.pdf")):
        seconds = []
        for _ in range(runs):
            started = time.perf_counter()
            found = command(home, "compare", *(home / each for each in pair))["changes"]
            seconds.append(time.perf_counter() - started)
        yield Result(" against ".join(pair), seconds, "{:.1f} s", at_most=10)
        yield Result("changes found, of 40", [len(found)], "{}", at_least=40, at_most=40)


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
