"""The rows against peers. Each takes a rig and a number of runs, and yields comparisons."""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from benchmarks.contest import (
    DEFAULTS,
    OURS,
    TUNED,
    Comparison,
    compared,
    in_turns,
    never_ending,
    sides,
)
from hearthside.attachments.input_files import InputFile
from hearthside.engine.devices import usable_cores
from hearthside.model_library import memory_model
from hearthside.model_library.gguf_header import read_header

RATE, SECONDS = "{:.1f} tokens/s", "{:.2f} s"
_ACKNOWLEDGE = "\n\nKeep that text in mind."
_CORRECT = "Correct the spelling mistakes in this text. Reply with the corrected text only.\n\n"


def chat(rig, runs):
    with sides(rig, everyone=not rig.is_brief) as found:
        yield from _writing(
            rig, found, runs, "chat at depth 200", 200, lambda: rig.texts.tokens(90), 1.0
        )


def deep(rig, runs):
    """Chat at that depth goes on from the last long prompt, which every side has in its cache."""
    texts = [rig.texts.tokens(2950) for _ in range((runs + 1) // 3 or 1)]

    def work(run):
        question = essay_after(rig, texts[run])
        return lambda side: side.chat([question], 300).whole_s(300)

    with sides(rig, everyone=not rig.is_brief) as found:
        figures = in_turns(found, len(texts), work)
        yield from compared("3,000 tokens in and 300 out", figures, SECONDS, 1.05, 0.97)
        yield from _writing(rig, found, runs, "chat at depth 3,000", 3000, lambda: texts[-1], 0.97)


def _writing(rig, found, runs, name, depth, opening, target):
    def work(run):
        question = essay_after(rig, opening())
        return lambda side: side.chat([question], 96).rate

    figures = in_turns(found, runs, work)
    yield from compared(name, figures, RATE, target, 0.97)
    path = rig.model.path
    each_token = path.stat().st_size + memory_model.cache_bytes(read_header(path), depth, 1)
    limits = [_memory_bandwidth() / each_token for _ in range(runs)]
    yield Comparison("", "memory's limit", figures[OURS], limits, RATE, None)


def essay_after(rig, text):
    return f"{text}\n\nIgnore that text. {rig.texts.essay()}"


def reading(rig, runs):
    with sides(rig) as found:
        for count, times in ((150, runs), (3000, (runs + 1) // 2)):
            job = partial(reading_rate, texts=rig.texts, count=count)
            figures = in_turns(found, times, lambda run, job=job: job)
            yield from compared(f"reading {count:,} tokens", figures, RATE, 1.0, 0.97)


def reading_rate(side, texts, count):
    """Up to the first token. Each side has a text of its own, since some share a cache."""
    return count / side.chat([texts.tokens(count)], 2).first_s


def restart(rig, runs):
    """From the moment that the model is loaded, with no time to type."""
    opening, question = rig.texts.tokens(2950) + _ACKNOWLEDGE, "What is that text about?"
    figures, asked = {OURS: [], DEFAULTS: [], TUNED: []}, []
    with sides(rig) as (window, defaults, tuned):
        window.chat([opening], 8)
        chat_id = rig.session.conversation.id
        history = [opening, tuned.chat([opening], 8, id_slot=0).text, question]
        tuned.slot("save")
        for run in range(runs):
            rig.open(settled=False, max_tokens=1)
            # Its chat grows by a turn at each run, so each question is read afresh.
            figures[OURS].append(rig.ask(question).stats.first_token_s)
            rig.close()
            asked.append(_ask(rig, chat_id, question)["first_token_s"])
            tuned.close()
            tuned.start()
            started = time.perf_counter()
            tuned.slot("restore")
            restored_s = time.perf_counter() - started
            figures[TUNED].append(restored_s + tuned.chat(history, 2, id_slot=0).first_s)
            if not run:
                defaults.close()
                figures[DEFAULTS] = [defaults.start().chat(history, 2).first_s] * runs
    yield from compared("first token after a restart", figures, SECONDS, 20, 0.9)
    yield from compared("the same with `ask --chat`", figures | {OURS: asked}, SECONDS, 20, 0.9)


def paste(rig, runs):
    question = "\n\nWhat are the three most important things in this text?"

    def work(run):
        pasted = rig.texts.tokens(1500)

        def typing(box):
            box.set_text(pasted)
            end = time.perf_counter() + 10
            for left, letter in enumerate(question, -len(question)):
                rig.idle(max(0.0, end - time.perf_counter()) / -left)
                box.insertPlainText(letter)

        def job(side):
            extra = {"typing": typing} if side.name == OURS else {}
            return side.chat([pasted + question], 2, **extra).first_s

        return job

    with sides(rig) as found:
        figures = in_turns(found, (runs + 1) // 3 or 1, work)
    yield from compared("first token after a paste and 10 s of typing", figures, SECONDS, 10, 10)


def overflow(rig, runs):
    """Each question arrives whole, with no typing. Only Hearthside has a use for the pauses."""
    texts, context, reply = rig.texts, 2048, 120

    def work(run):
        questions = [f"{texts.tokens(90)}\n\nComment on that." for _ in range(12)]

        def job(side):
            said, waits = [], []
            for question in questions:
                said.append(question)
                while side.name != OURS and sum(texts.count(t) + 5 for t in said) > context - 160:
                    del said[:2]
                timing = side.chat(said, reply)
                said.append(timing.text)
                waits.append(timing.first_s)
            assert side.name != OURS or rig.reply.memory_from
            rig.settle()
            return max(waits)

        return job

    with sides(rig, context=context) as found:
        figures = in_turns(found, max(1, runs // 5), work)
    yield from compared("slowest first token in an overflowing chat", figures, SECONDS, 5, 5)


def correcting(rig, runs):
    def work(run):
        paragraphs = list(rig.texts.misspelt())

        def job(side):
            said, timings = [], []
            for paragraph in paragraphs:
                said.append(_CORRECT + paragraph)
                timings.append(side.chat(said, 200, temperature=0, to_the_end=False))
                said.append(timings[-1].text)
            return sum(t.tokens - 1 for t in timings) / sum(t.writing_s for t in timings)

        return job

    with sides(rig) as found:
        figures = in_turns(found, (runs + 1) // 3 or 1, work)
    yield from compared("correcting 500 words", figures, RATE, 2, 1.1)


def summary(rig, runs):
    """The peer writes as many tokens as all of Hearthside's prompts did together."""
    with sides(rig) as (_, *servers):
        figures = {OURS: [], DEFAULTS: [], TUNED: []}
        for _ in range(max(1, runs // 5)):
            text = rig.texts.tokens(6000)
            reply, seconds = summarize(rig, text)
            figures[OURS].append(seconds)
            question, length = f"{text}\n\nSummarize the text above.", reply.stats.output_tokens
            for server in servers:
                figures[server.name].append(server.chat([question], length, 0).whole_s(length))
    yield from compared("summary of 6,000 tokens", figures, "{:.1f} s", 3, 2.5)


def users(rig, runs):
    """All their tokens, over the time from the first question to the last token."""
    length = 128

    def in_the_window(questions):
        rig.window.change_settings({"max_tokens": length})
        sessions = []
        with never_ending():
            for question in questions:
                rig.window.navigator.new()
                rig.send(question)
                sessions.append(rig.session)
            rig.wait(lambda: not any(each.is_busy for each in sessions), every_ms=20)
        return sum(each.conversation.path()[-1].stats.output_tokens for each in sessions)

    def work(run):
        questions = [f"{rig.texts.tokens(40)}\n\nIgnore that. {rig.texts.essay()}" for _ in "1234"]

        def job(side):
            started = time.perf_counter()
            if side.name == OURS:
                tokens = in_the_window(questions)
            else:
                with ThreadPoolExecutor(len(questions)) as pool:
                    tokens = sum(pool.map(lambda q: side.chat([q], length).tokens, questions))
            rate = tokens / (time.perf_counter() - started)
            rig.settle()
            return rate

        return job

    with sides(rig) as found:
        figures = in_turns(found, runs, work)
    yield from compared("four users at once, in all", figures, RATE, 1.0, 0.97)


def summarize(rig, text):
    """The summary, and the seconds from the drop to its end."""
    rig.window.change_settings({"max_tokens": 2048, "temperature": None})
    rig.window.navigator.new()
    started = time.perf_counter()
    rig.window.take_files([InputFile("text.txt", text.encode())])
    rig.wait(lambda: rig.session.conversation.path() and not rig.session.has_work, 50)
    seconds = time.perf_counter() - started
    assert rig.reply.finish == "stop"
    rig.settle()
    return rig.reply, seconds


def _ask(rig, chat_id, question):
    command = [sys.executable, "-m", "hearthside", "ask", question, "--chat", chat_id, "--json"]
    home = os.environ | {"HEARTHSIDE_HOME": str(rig.folders.home)}
    return json.loads(subprocess.check_output(command, env=home, stderr=subprocess.DEVNULL))[
        "stats"
    ]


def _memory_bandwidth():
    """Bytes a second, with every core reading its own block, far larger than any cache."""
    blocks = [np.ones(2**30 // 8 // usable_cores(), np.uint64) for _ in range(usable_cores())]
    with ThreadPoolExecutor(len(blocks)) as pool:
        started = time.perf_counter()
        list(pool.map(np.max, blocks * 2))
        return 2 * sum(block.nbytes for block in blocks) / (time.perf_counter() - started)
