"""The real window on a real model, in a home of its own, and the results that it gives."""

import math
import random
import statistics
import time
from contextlib import ExitStack
from dataclasses import dataclass

from PySide6.QtCore import QEventLoop, QTimer

from hearthside.app.application import Application
from hearthside.config.folders import Folders
from hearthside.ui.shell.launch import open_window
from support.driving import install_model

HEADING = "| measure | median | range | target | |\n|---|---|---|---|---|"
_SETTINGS = {"device": "auto", "temperature": 0.7, "context": None, "max_tokens": 2048}
_WORDS = "rent lease office budget meeting report invoice clause tenant payment notice term".split()  # noqa: SIM905


@dataclass
class Result:
    measure: str
    values: list
    layout: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self):
        """A floor is for the median; a ceiling is for every run."""
        if self.at_least is not None:
            return statistics.median(self.values) >= self.at_least
        return None if self.at_most is None else max(self.values) <= self.at_most

    def row(self):
        show, target = self.layout.format, ""
        if self.at_least is not None:
            target = f"{show(self.at_least)} or more"
        elif self.at_most is not None:
            target = f"never over {show(self.at_most)}"
        spread = f"{show(min(self.values))} to {show(max(self.values))}"
        spread = spread if self.values[1:] else "one run"
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        median = show(statistics.median(self.values))
        return f"| {self.measure} | {median} | {spread} | {target} | {verdict} |"


def wait_for(condition, every_ms=5):
    loop, timer = QEventLoop(), QTimer(interval=every_ms)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()


class Rig:
    def __init__(self, model, home, texts, tuned_flags, is_brief, full_size_ids=()):
        self.model, self.folders, self.texts = model, Folders(home), texts
        self.tuned_flags, self.is_brief, self.full_size_ids = tuned_flags, is_brief, full_size_ids
        install_model(self.folders, model.path, model.id, model.name)
        self._random = random.Random(1)
        self._open = ExitStack()

    def open(self, settled=True, **settings):
        """Settled, it has been left alone for long enough to tune itself."""
        self.close()
        with Application(self.folders, lambda call: None) as application:
            application.change_settings(**{**_SETTINGS, **settings})
        self.window = self._open.enter_context(open_window(self.folders))
        self.page = self.window.chat
        self.wait(lambda: self.page.model.is_ready, every_ms=1)
        if settled:
            self.idle(2.5)
            self.settle()

    def close(self):
        self._open.close()

    def settle(self, most_s=math.inf):
        """Until its work in the background is over, so that it takes no time from a peer."""
        end = time.perf_counter() + most_s - 0.3
        while time.perf_counter() < end:
            before = time.process_time()
            self.idle(0.3)
            if time.process_time() - before < 0.06:
                return

    def prose(self, words):
        """Text that nothing has cached, at about a token a word."""
        return " ".join(self._random.choices(_WORDS, k=words))

    def send(self, text):
        self.page.composer.box.set_text(text)
        self.page.draft.send()

    def ask(self, text):
        self.send(text)
        self.wait(lambda: not self.session.is_busy, every_ms=100)
        return self.reply

    @property
    def session(self):
        return self.page.session

    @property
    def reply(self):
        return self.session.conversation.path()[-1]

    wait = staticmethod(wait_for)

    def idle(self, seconds):
        end = time.perf_counter() + seconds
        self.wait(lambda: time.perf_counter() >= end, every_ms=min(50, int(seconds * 100) + 1))
