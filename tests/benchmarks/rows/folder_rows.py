"""Remembered folders: a very large one, the pace of indexing, and what that costs a chat."""

import itertools
import multiprocessing
import os
import random
import re
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import numpy as np

from benchmarks.contest import never_ending
from benchmarks.folder_search import QUESTIONS, find_passages
from benchmarks.rig import Result
from benchmarks.rows.question_rows import helper_models
from benchmarks.rows.window_rows import starts
from benchmarks.texts import PARAGRAPHS
from hearthside.app.application import Application
from hearthside.documents.analysis.cards import opening_card
from hearthside.documents.analysis.description import attachment_for
from hearthside.documents.analysis.meaning import MeaningIndex
from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document
from hearthside.documents.formats import open_file
from hearthside.folder_index import signs
from hearthside.folder_index.lookup import files_with
from hearthside.folder_index.updating import version_of
from support.office_files import plain_docx

_FILES, _PAGES, _WORDS_A_PAGE = 5000, 10, 500


class _RepeatingEmbedder:
    """Gives real vectors of a few sentences over and over, in place of four hours of the model."""

    def __init__(self, real, sentences):
        self.id, self._vectors = real.id, real.embed(sentences)
        self._chance = np.random.default_rng(1)

    def embed(self, texts, threads=None):
        return self._vectors[self._chance.integers(len(self._vectors), size=len(texts))]


def _pages(chance, count):
    """Office prose with a long tail of rarer words, so that the keyword index is of a real size."""
    sentences = re.findall(r"[^.]+\.", " ".join(PARAGRAPHS))
    for _ in range(count):
        page = []
        while len(page) < _WORDS_A_PAGE:
            words = chance.choice(sentences).split()
            for at in chance.sample(range(1, len(words) - 1), len(words) // 2):
                rank = int(60_000 ** chance.random())
                words[at] = "".join("bacedifogu"[int(digit)] for digit in f"{rank:04}")
            page += words
        yield " ".join(page)


def large_folder(rig, runs):
    with helper_models(rig):
        before = [each["on_screen"] for each in starts(rig, runs)]
        folder = make_large_folder(rig.folders)
        after = [each["on_screen"] for each in starts(rig, runs)]
        yield Result("window on screen, with no folder", before, "{:.2f} s")
        yield Result("with 5,000 files and 50,000 pages", after, "{:.2f} s", at_most=1)
        rig.open()
        app = rig.window.application
        rig.wait(lambda: not app.folder_watcher.is_working)
        index = app.remembered.index(folder)
        yield Result("its index on disk", [index.file.path.stat().st_size / 1e6], "{:.0f} MB")
        app.encoders.embedder().embed(["Loads the model."])
        find_passages(app, folder, "Loads the code.")
        checks = [_seconds(app.remembered.check, folder) for _ in range(runs)]
        yield Result("a check for changes", checks, "{:.2f} s", at_most=5)
        found = [_seconds(find_passages, app, folder, each) for each in QUESTIONS]
        yield Result("passages found, with such a check", found, "{:.2f} s", at_most=0.5)
        words = ("the", "committee budget", "firm0417", "nothingness")
        searches = [_seconds(files_with, index, each, 13) for each in words]
        yield Result("a search in the sidebar", searches, "{:.2f} s")
        printed = subprocess.check_output(
            [sys.executable, "-m", "benchmarks.folder_search"],
            env={**os.environ, "HEARTHSIDE_HOME": str(rig.folders.home)},
        )
        yield Result("peak memory beyond the models'", [float(printed)], "{:.0f} MB", at_most=500)
        app.forget_folder(folder)


def make_large_folder(folders):
    """Indexes it in two other processes, so that this one's memory is only the window's."""
    (place := folders.home / "large folder").mkdir()
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(_write_half, [place] * 2, range(2)))
        with Application(folders, lambda call: None) as app:
            app.remembered.check(folder := app.remembered.add(place))
        list(pool.map(_index_half, [folders] * 2, range(2)))
    # Writing it all out would slow whatever is timed next.
    getattr(os, "sync", lambda: None)()
    return folder


def _write_half(place, half):
    chance = random.Random(half)
    for number in range(half, _FILES, 2):
        (file := place / f"{number % 100}/Firm{number:04} report.txt").parent.mkdir(exist_ok=True)
        file.write_text("\n\n".join(_pages(chance, _PAGES)), "utf-8")


def _index_half(folders, half):
    """Does what `Update` does, with no child process and no time spent on embedding."""
    with Application(folders, lambda call: None) as app:
        [folder], real = app.remembered.known, app.encoders.embedder()
        index = app.remembered.index(folder)
        embedder = _RepeatingEmbedder(real, re.findall(r"[^.]+\.", " ".join(PARAGRAPHS)))
        for path, stamp in sorted(index.stamps().items())[half::2]:
            data = (folder.path / path).read_bytes()
            text = Text(Document(path, tuple(open_file(path, data, None)[1])))
            version = version_of(data)
            index.add(path, stamp, version, text.document, attachment_for(text), opening_card(text))
            meaning = MeaningIndex(text, real.id)
            meaning.build(embedder, lambda: False)
            signs.save_vectors(index, version, meaning, real)


def _seconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def folder_indexing(rig, runs):
    """Word files of five pages, in the window's background."""
    numbers = itertools.count()

    def add_files(count):
        (place := rig.folders.home / f"folder {next(numbers)}").mkdir()
        for number in range(count):
            text = rig.texts.pages(5)
            (place / f"{number}.docx").write_bytes(plain_docx(*text.split("\n\n")))
        folder = app.remembered.add(place)
        app.folder_watcher.look_again()
        return folder, app.remembered.index(folder)

    def chat():
        rig.window.navigator.new()
        rig.session.set_folders(())
        with never_ending():
            return rig.ask(rig.texts.essay()).stats

    with helper_models(rig), closing(rig):
        rig.open(max_tokens=100)
        app = rig.window.application
        add_files(1)
        rig.wait(lambda: not app.folder_watcher.is_working)
        started, (folder, index) = time.perf_counter(), add_files(30)
        rig.wait(lambda: index.totals().files == 30, every_ms=100)
        read_s = time.perf_counter() - started
        rig.wait(lambda: not app.folder_watcher.is_working, every_ms=100)
        whole_s = time.perf_counter() - started
        yield Result("pages a minute: read, and found by words", [150 * 60 / read_s], "{:.0f}")
        yield Result("also indexed by meaning, on one core", [150 * 60 / whole_s], "{:.0f}")
        rates, totals = [], []
        for run in range(runs):
            alone = chat()
            folder, index = add_files(40)
            # Some runs fall on the reading, and the others on the embedding.
            rig.wait(lambda: index.totals().files > (39 if run % 2 else 2), every_ms=20)  # noqa: B023
            beside = chat()
            assert app.folder_watcher.is_working
            rates.append(beside.decode_tok_s / alone.decode_tok_s)
            totals.append(alone.total_s / beside.total_s)
            app.forget_folder(folder)
            rig.settle()
        yield Result("tokens/s of a reply during indexing", rates, "{:.2f}×", at_least=0.9)
        yield Result("its whole speed, from sending", totals, "{:.2f}×", at_least=0.9)
        for folder in app.remembered.listed():
            app.forget_folder(folder)
