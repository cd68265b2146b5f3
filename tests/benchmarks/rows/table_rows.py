"""Questions about a large sheet, and tables made from many invoices."""

import random
import time

import psutil

from benchmarks.rig import Result
from hearthside.attachments.input_files import InputFile
from support.prose import as_pdf
from support.tables import invoice

_SECONDS = "{:.2f} s"
_QUESTIONS = (
    "total by department",
    "How many claims over 500 did Finance make in March?",
    "Which was the largest claim?",
    "How much was claim E-77777?",
)


def sheets(rig, runs):
    rig.open()
    yield Result("profile of 100,000 rows, from the drop", [_dropped_s(rig)], _SECONDS)
    asked = [_answered_s(rig, each) for _ in range(runs) for each in _QUESTIONS]
    yield Result("a question on them", asked, _SECONDS, at_most=10)
    rig.open()
    yield Result(
        "the same after a restart", [_answered_s(rig, _QUESTIONS[0])], _SECONDS, at_most=10
    )


def extracting(rig, runs):
    # A small context, since one that grows to read the files ahead would hide their own memory.
    rig.open(context=1024)
    usual, other = "supplier, date and total", "supplier, date, total and payment terms"
    for fields in (usual, other):
        seconds = [_extracted(rig, 1, fields)[0] for _ in range(runs)]
        yield Result(f"{fields} of a one-page PDF, with its reading", seconds, _SECONDS, at_most=10)
    _, few_mb = _extracted(rig, 50, usual)
    seconds, many_mb = _extracted(rig, 500, usual)
    yield Result(f"{usual} of 500, with their reading", [seconds], _SECONDS)
    yield Result(
        "more memory after those than after 50", [many_mb - few_mb], "{:.0f} MB", at_most=60
    )


def _dropped_s(rig):
    pick, teams = random.Random(1), ("Finance", "Sales", "Legal", "IT", "HR")
    rows = (
        f"2026-{pick.randint(1, 12):02}-{pick.randint(1, 28):02},E-{number},{pick.choice(teams)},"
        f"{pick.randint(100, 99_999) / 100:.2f}"
        for number in range(100_000)
    )
    sheet = "\n".join(["Date,Claim,Department,Amount", *rows]).encode()
    rig.window.navigator.new()
    started = time.perf_counter()
    rig.window.take_files([InputFile("claims.csv", sheet)])
    rig.wait(lambda: rig.session.conversation.path() and rig.reply.finish == "stop", every_ms=50)
    return time.perf_counter() - started


def _answered_s(rig, question):
    started = time.perf_counter()
    assert rig.ask(question).task.found
    return time.perf_counter() - started


def _extracted(rig, count, fields):
    """Returns the seconds from the drop to the table, and the process's megabytes then."""
    texts = (
        invoice("Quill Ltd", 3, random.randint(1, 10**5), more="Payment terms are 30 days net.")
        for _ in range(count)
    )
    files = [InputFile(f"{at}.pdf", as_pdf(text)) for at, text in enumerate(texts)]
    rig.window.navigator.new()
    rig.page.composer.box.set_text("A")  # So that no summary starts.
    started = time.perf_counter()
    rig.window.take_files(files)
    rig.wait(lambda: not rig.session.imports.is_active, every_ms=20)
    rig.send(f"Make a table of {fields}")
    rig.wait(lambda: rig.reply.finish == "stop", every_ms=20)
    assert all(each.cell.text for row in rig.reply.task.rows for each in row.entries)
    return time.perf_counter() - started, psutil.Process().memory_info().rss / 1e6
