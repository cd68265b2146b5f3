"""Under a summary: how far it has come, and its other lengths."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame

from hearthside.chat import rendering
from hearthside.common.i18n import tr
from hearthside.domain.messages import Length, Message, Summary
from hearthside.ui.common.widgets import Button, ElidedLabel, ProgressBar, column, row
from hearthside.ui.transcript.message_state import MessageActions, MessageState

_MINUTE_S = 60.0
_LENGTHS: dict[Length, str] = {"short": tr("Short"), "medium": tr("Medium"), "long": tr("Long")}


class SummaryBar(QFrame):
    def __init__(self, actions: MessageActions) -> None:
        super().__init__()
        self.setProperty("look", "progress")
        self._actions, self._message = actions, Message("", None, "assistant", "")
        self.status, self.coverage = (
            ElidedLabel("strong"),
            ProgressBar(tr("Share of the text read")),
        )
        self._lengths = {
            length: Button(name, partial(self._again, length=length), look="choice")
            for length, name in _LENGTHS.items()
        }
        for button in self._lengths.values():
            button.setCheckable(True)
        self._hurry = Button(
            tr("I have one minute"),
            lambda: self._again(within=_MINUTE_S),
            icon="clock",
            look="quiet",
        )
        self._read_all = Button(
            tr("Read all of it"), lambda: self._again(within=None), look="quiet"
        )
        self._stop = Button(
            tr("Stop"), lambda: actions.stop_writing(self._message), icon="stop", look="quiet"
        )
        self._resume = Button(
            tr("Resume"), lambda: actions.resume(self._message), icon="continue", look="quiet"
        )
        choices = row(*self._lengths.values(), spacing=2)
        buttons = row(
            choices, None, self._hurry, self._read_all, self._resume, self._stop, spacing=2
        )
        self.setLayout(
            column(self.status, self.coverage, buttons, spacing=8, margins=(10, 12, 8, 12))
        )

    def present(self, entry: MessageState) -> None:
        message, news = entry.message, entry.progress
        self._message, summary = message, message.summary or Summary()
        is_done = message.finish == "stop"
        is_partial = summary.words_read < summary.words
        for length, button in self._lengths.items():
            button.setChecked(length == summary.length)
            button.setEnabled(not entry.busy)
        for part in (self._hurry, self._read_all):
            part.setEnabled(not entry.busy)
        self._stop.setVisible(entry.is_live)
        self._resume.setVisible(not (entry.is_live or is_done or entry.error))
        self._read_all.setVisible(is_done and is_partial)
        self._hurry.setVisible(
            bool(news and not summary.within and news.seconds_left > 1.5 * _MINUTE_S)
        )
        self.status.setVisible(not is_done)
        self.coverage.show_fraction(None if is_done else summary.words_read / max(1, summary.words))
        if news:
            self.status.setText(rendering.progress(message, news.seconds_left, news.is_measured))
        elif entry.is_live:
            self.status.setText(tr("Picking the key passages…"))
        else:
            read = rendering.coverage(summary) if summary.words else ""
            ending = tr("Stopped") if message.finish == "cancelled" else tr("Interrupted")
            self.status.setText(f"{ending}. {read}")

    def _again(self, **changes: Length | float | None) -> None:
        summary = self._message.summary
        assert summary
        wanted = replace(summary, **changes)  # type: ignore[arg-type]
        for length, button in self._lengths.items():
            button.setChecked(length == summary.length)
        if wanted != summary:
            self._actions.summarize_again(self._message, wanted)
