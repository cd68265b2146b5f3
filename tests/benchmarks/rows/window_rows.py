"""The rows about the window itself. Each takes a rig and a number of runs, and yields results."""

import io
import itertools
import json
import os
import random
import subprocess
import sys
import textwrap
import time
from contextlib import suppress

import psutil
from reportlab.platypus import PageBreak, SimpleDocTemplate, Table

from benchmarks.rig import Result
from benchmarks.stalls import longest_stall
from hearthside.attachments.input_files import InputFile
from hearthside.features.summary.task import Summary
from support.long_chat import store_long_chat
from support.prose import as_pdf, report
from support.sample_documents import pdf

ESSAY = "Write a long essay on the history of offices, with headings and lists."
CODE = "Write a long Python program that manages invoices, then a table of its functions."


def stop(rig, runs):
    """From the click to the window showing the reply as stopped. Reading goes deeper each run."""
    rig.open()
    for phase, text in (("Reading", rig.prose(7000)), ("Writing", ESSAY)):
        waits = []
        rig.window.navigator.new()
        rig.send(text)
        for run in range(runs):
            if run:
                rig.page.message_actions.try_last_again()
            rig.wait(lambda phase=phase: rig.page.meters.speed.phase.text() == phase)
            rig.idle((3 if phase == "Reading" else 0.4) + run * 0.037)
            started = time.perf_counter()
            rig.page.composer.button.click()
            rig.wait(lambda: not rig.session.is_busy, every_ms=1)
            waits.append(time.perf_counter() - started)
            assert rig.reply.finish == "cancelled"
        yield Result(f"Stop while {phase.lower()}", waits, "{:.3f} s", at_most=0.3)


def stalls(rig, runs):
    long_chat = store_long_chat(rig.folders, 1000)
    rig.open(max_tokens=300, context=2048)
    chatting, opening, scrolling, streaming = [], [], [], []
    for run in range(min(runs, 4)):
        with longest_stall(chatting):
            rig.window.navigator.new()
            rig.idle(0.1)
            rig.send(f"{rig.prose(500)}\n\nIgnore those words. {(ESSAY, CODE)[run % 2]}")
            while rig.session.is_busy:
                rig.page.composer.box.insertPlainText("a ")
                rig.idle(0.15)
        with longest_stall(opening):
            rig.window.navigator.open(long_chat)
            rig.idle(0.3)
        bar = rig.page.transcript.verticalScrollBar()
        with longest_stall(scrolling):
            for step in range(60):
                bar.setValue(bar.value() - 84 if step % 10 else bar.maximum() * step // 61)
                rig.idle(0.016)
        with longest_stall(streaming):
            rig.ask(ESSAY)
    for measure, found in (
        ("typing while it reads and writes", chatting),
        ("opening a 1,000-message chat", opening),
        ("scrolling that chat", scrolling),
        ("a reply in that chat", streaming),
    ):
        yield Result(f"longest stall: {measure}", found, "{:.0f} ms", at_most=50)


def starts(rig, runs):
    for _ in range(runs):
        started = time.time()
        output = subprocess.check_output(
            [sys.executable, "-m", "benchmarks.first_paint"],
            env={**os.environ, "HEARTHSIDE_HOME": str(rig.folders.home)},
        )
        report = json.loads(output)
        assert not report["loaded_first"]
        yield report | {key: report[key] - started for key in ("on_screen", "ready")}


def start(rig, runs):
    reports = list(starts(rig, runs))
    shown, ready, found = (
        [each[key] for each in reports] for key in ("on_screen", "ready", "stall")
    )
    yield Result("window on screen, before the model", shown, "{:.2f} s", at_most=1)
    yield Result("model ready", ready, "{:.2f} s")
    yield Result("longest stall: while the model loads", found, "{:.0f} ms", at_most=50)


def second_turn(rig, runs):
    rig.open(max_tokens=60)
    first_waits, second_waits, read_again = [], [], []
    for _ in range(min(runs, 3)):
        rig.window.navigator.new()
        first = rig.ask(f"{rig.prose(1000)}\n\nWhat is this about?")
        second = rig.ask("Say that again in five words.").stats
        # A reply cut at its length ends with a token that was written but never read.
        already_read = first.stats.context_used - (first.finish != "stop")
        read_again.append(already_read - second.reused_tokens)
        first_waits.append(first.stats.first_token_s)
        second_waits.append(second.first_token_s)
    yield Result("first token, after 1,000 tokens", first_waits, "{:.2f} s")
    yield Result("first token of the second turn", second_waits, "{:.2f} s")
    yield Result("old tokens that the second turn reads", read_again, "{:.0f}", at_most=0)


def documents(rig, runs):
    """`hearthside read`, start to finish, on full pages of 600 words, or of 45 rows of 7 cells."""

    def read(path):
        started, peak = time.perf_counter(), 0
        command = [sys.executable, "-m", "hearthside", "read", path]
        home = {**os.environ, "HEARTHSIDE_HOME": str(rig.folders.home)}
        with psutil.Popen(command, stdout=subprocess.DEVNULL, env=home) as process:
            while process.poll() is None:
                with suppress(psutil.Error):
                    both = (process, *process.children())
                    peak = max(peak, sum(each.memory_info().rss for each in both))
                time.sleep(0.02)
        assert process.returncode == 0
        return time.perf_counter() - started, peak / 1e6

    paths = {count: rig.folders.home / f"{count}.pdf" for count in (150, 300, 1500)}
    for count, path in paths.items():
        path.write_bytes(pdf(*(textwrap.fill(rig.prose(600), 90) for _ in range(count))))
    results = [{count: read(path) for count, path in paths.items()} for _ in range(min(runs, 3))]
    yield Result("text of a 300-page PDF", [r[300][0] for r in results], "{:.2f} s", at_most=3)
    times = [r[1500][0] / r[150][0] for r in results]
    yield Result("1,500 pages against 150: time", times, "{:.1f}×", at_most=12)
    memory = [r[1500][1] - r[150][1] for r in results]
    yield Result("1,500 pages against 150: more memory", memory, "{:.0f} MB", at_most=300)
    for count in (30, 300):
        paths[count] = rig.folders.home / f"tables-{count}.pdf"
        paths[count].write_bytes(_statement(count))
    results = [{count: read(paths[count]) for count in (30, 300)} for _ in range(min(runs, 3))]
    yield Result("300 pages of tables", [r[300][0] for r in results], "{:.1f} s", at_most=15)
    times = [r[300][0] / r[30][0] for r in results]
    yield Result("300 pages of tables against 30: time", times, "{:.1f}×", at_most=12)


def _statement(pages):
    """Makes a bank statement, with a full grid on every other page and no rules on the rest."""
    chance, flow = random.Random(1), []
    for page in range(pages):
        rows = [["Date", "Reference", "Details", "Count", "Paid out", "Paid in", "Balance"]]
        for _ in range(44):
            day, number = chance.randint(1, 28), chance.randint(1000, 9999)
            amounts = chance.sample([f"{chance.uniform(1, 9000):,.2f}", ""], 2)
            start = [f"{day:02} Mar 2026", f"INV-{number}", "Card payment to Elm Vans", day]
            rows.append([*start, *amounts, f"{chance.uniform(1, 90000):,.2f}"])
        style = [("ALIGN", (3, 0), (-1, -1), "RIGHT"), ("FONTSIZE", (0, 0), (-1, -1), 9)]
        style += [("GRID", (0, 0), (-1, -1), 0.5, "black")] * (page % 2)
        flow += [Table(rows, rowHeights=15, style=style), PageBreak()]
    SimpleDocTemplate(file := io.BytesIO()).build(flow)
    return file.getvalue()


def dropping(rig, runs):
    """From the drop of a PDF that nothing has cached."""
    rig.open()
    seeds = itertools.count()

    def drop(pages):
        rig.window.navigator.new()
        data = as_pdf(*(report(480, next(seeds)) for _ in range(pages)))
        started = time.perf_counter()
        rig.window.take_files([InputFile("report.pdf", data)])
        rig.wait(lambda: rig.session.conversation.path() and rig.reply.task.points)
        return time.perf_counter() - started

    def finish():
        rig.wait(lambda: not rig.session.has_work, every_ms=50)
        return rig.reply

    waits = []
    for _ in range(runs):
        waits.append(drop(50))
        rig.session.stop()
        finish()
    yield Result("key passages and forecast of a 50-page PDF", waits, "{:.2f} s", at_most=2)
    hurried = []
    for _ in range(min(runs, 3)):
        drop(50)
        rig.page.message_actions.restart_task(rig.reply, Summary(within=15))
        hurried.append(finish().stats.total_s)
    yield Result("a 50-page summary within 15 s", hurried, "{:.1f} s", at_most=15)
