"""The bar under a summary, with its other lengths, its kind, its focus and its time limit."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QMenu

from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.domain.documents import Genre
from hearthside.features.summary.task import Length, Summary
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.flow_layout import Flow
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.widgets import Button, ElidedLabel, column, frame, label, row
from hearthside.ui.tasks.task_bar import TaskBar

_MINUTE_S = 60.0
_LENGTHS: dict[Length, str] = {"short": tr("Short"), "medium": tr("Medium"), "long": tr("Long")}
_GENRES: dict[Genre, str] = {
    "contract": tr("As a contract"),
    "policy": tr("As a policy"),
    "thread": tr("As mail"),
    "meeting": tr("As minutes"),
    "report": tr("As a report"),
    "table": tr("As a table"),
    "general": tr("From start to end"),
}
_LONGEST_FOCUS = 200


class SummaryBar(TaskBar[Summary]):
    """Shows a summary's progress, with buttons to redo it at another length or time limit."""

    def __init__(self, actions: MessageActions) -> None:
        super().__init__(actions, ElidedLabel("strong"))
        self._progress.setAccessibleName(tr("Share of the text read"))

    def present(self, state: MessageState) -> None:
        super().present(state)
        summary = self._task
        progress = state.progress
        self._show_length()
        for button in (*self._lengths.values(), self._hurry, self._read_all, self._shape):
            button.setEnabled(not state.busy)
        for button in self._lengths.values():
            button.setVisible(summary.summarized_as != "table")
        self._read_all.setVisible(self._is_done and summary.words_read < summary.words)
        self._hurry.setVisible(
            bool(progress and not summary.within and progress.seconds_left > 1.5 * _MINUTE_S)
        )
        shown_as = _GENRES[summary.summarized_as] if len(summary.files) == 1 else tr("Focus")
        self._shape.present(shown_as, "down")
        self.status.setVisible(not self._is_done)

    def _build_layout(self) -> QLayout:
        self._lengths = {
            length: Button(name, partial(self._choose_length, length), look="choice")
            for length, name in _LENGTHS.items()
        }
        for button in self._lengths.values():
            button.setCheckable(True)
        self._hurry = Button(
            tr("I have one minute"), partial(self._limit_to, _MINUTE_S), icon="clock", look="quiet"
        )
        self._read_all = Button(tr("Read all of it"), partial(self._limit_to, None), look="quiet")
        self._shape = Button(
            "", self._open_shapes, look="quiet", name=tr("Kind of summary, and its focus")
        )
        lengths = frame("", row(*self._lengths.values(), spacing=2))
        choices = frame("", Flow(lengths, self._shape, is_centred=False))
        buttons = row(
            choices,
            self._hurry,
            self._read_all,
            self._resume,
            self._stop,
            spacing=2,
        )
        buttons.setStretch(0, 1)
        return column(self.status, self._progress, buttons, spacing=8, margins=(10, 12, 8, 12))

    def _starting_text(self) -> str:
        return tr("Picking the key passages…")

    def _stopped_text(self, was_cancelled: bool) -> str:
        ending = tr("Stopped.") if was_cancelled else tr("Interrupted.")
        return f"{ending} {self._task.coverage()}" if self._task.words else ending

    def _show_length(self) -> None:
        for length, button in self._lengths.items():
            button.setChecked(length == self._task.length)

    def _choose_length(self, length: Length) -> None:
        # The click has checked another button, but this reply keeps its length: undo that.
        self._show_length()
        self._restart(length=length)

    def _limit_to(self, seconds: float | None) -> None:
        self._restart(within=seconds)

    def _open_shapes(self) -> None:
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for genre, name in _GENRES.items() if len(self._task.files) == 1 else ():
            action = menu.addAction(name, partial(self._choose_genre, genre))
            action.setCheckable(True)
            action.setChecked(genre == self._task.summarized_as)
        menu.addSeparator()
        menu.addAction(tr("Focus on…"), self._ask_for_focus)
        menu.popup(self._shape.mapToGlobal(self._shape.rect().bottomLeft()))

    def _choose_genre(self, genre: Genre) -> None:
        if genre != self._task.summarized_as:
            self._restart(genre=genre)

    def _ask_for_focus(self) -> None:
        box = QLineEdit(self._task.focus)
        box.setAccessibleName(tr("What matters most to you?"))
        box.setPlaceholderText(tr("For example: costs, or who has to do what"))
        box.setMaxLength(_LONGEST_FOCUS)
        body = column(label(tr("What matters most to you?")), box, spacing=6)
        dialog = Dialog(self.window(), tr("Focus the summary"), body, tr("Summarize"))
        # This bar may be showing another reply by the time that the dialog is answered.
        reply, summary = self._reply, self._task
        dialog.accepted.connect(
            lambda: self._actions.restart_task(
                reply, summary.with_request(focus=storable(box.text()).strip())
            )
        )
        dialog.open()

    def _restart(self, **changes: object) -> None:
        wanted = self._task.with_request(**changes)
        if wanted != self._task.with_request():
            self._actions.restart_task(self._reply, wanted)
