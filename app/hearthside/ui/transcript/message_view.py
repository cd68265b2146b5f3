"""One message in the transcript."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLayout, QWidget

from hearthside.chat.page import Page
from hearthside.chat.rendering import render
from hearthside.chat.tasks.task import task_of
from hearthside.common.i18n import tr
from hearthside.documents.document import count_words
from hearthside.domain.messages import Message, Role
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.notices import Action, NoticeCard, explain
from hearthside.ui.common.widgets import Button, clear, column, frame, label, row
from hearthside.ui.documents.file_cards import FileCards
from hearthside.ui.tasks.bar import TaskBar
from hearthside.ui.tasks.bars import bar_for
from hearthside.ui.transcript.message_footer import MessageFooter
from hearthside.ui.transcript.text_views import MarkdownView, PlainView

MEMORY_LINE = tr("The model no longer sees the messages above this line")
_ENDINGS = {
    "length": tr("The reply reached its length limit."),
    "looping": tr("The model began to repeat itself, so the reply was ended."),
    "cancelled": tr("Stopped."),
    "interrupted": tr("This reply was interrupted."),
}
_BUBBLE_SHARE, _BUBBLE_PADDING, _CARD_WIDTH = 0.85, 14, 440
# A long paste is folded to its start, so that it does not bury the conversation.
_FOLDED_CHARACTERS, _FOLDED_LINES = 600, 8


class MessageView(QWidget):
    """Building one takes milliseconds, so the transcript reuses them for other messages."""

    def __init__(
        self, role: Role, font: QFont, actions: MessageActions, toggle_fold: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.entry = MessageState(Message("", None, role, ""))
        self._actions, self._font = actions, font
        self._is_question = role == "user"
        self._width = self._height = 0
        self._around: object = None
        self._fold = Button("", lambda: toggle_fold(self.entry.message.id), look="quiet")
        self._note = label(look="muted", wrap=True)
        self.footer = MessageFooter(role, actions)
        # For the parts that few messages have, which are made when they are needed.
        self._memory_line, self._thoughts, self._error = column(), column(), column()
        self._bar = column()
        self.reasoning: PlainView | None = None
        # By kind, and the one on show.
        self._task_bars: dict[str, TaskBar[Any]] = {}
        self.task_bar: TaskBar[Any] | None = None
        if self._is_question:
            self.body = PlainView(font)
            inside = column(self.body, row(self._fold, None), margins=(9, _BUBBLE_PADDING))
            self.files = FileCards(
                lambda file: actions.open_document(file.id), on_menu=actions.open_file_menu
            )
            middle = column(row(None, self.files), row(None, frame("bubble", inside)), spacing=6)
        else:
            self.body = self._reply = MarkdownView(font)
            self._reply.citation_clicked.connect(
                lambda sources: actions.open_document(sources[0].document, sources)
            )
            self._reply.task_link_clicked.connect(self._follow_task_link)
            middle = column(row(self._fold, None), self._thoughts, self.body, self._bar, spacing=6)
        self.body.setAccessibleName(tr("Your message") if self._is_question else tr("Reply"))
        parts = (self._memory_line, middle, self._note, self._error, self.footer, None)
        self._layout = column(*parts, spacing=4, margins=(6, 0))
        self.setLayout(self._layout)

    def present(self, entry: MessageState, width: int) -> int:
        """Show the entry, and return the height that it needs."""
        if width == self._width and entry is self.entry:
            return self._height
        message, heights = entry.message, self._text_heights()
        is_new_text = message is not self.entry.message
        self.entry = entry
        # While a reply streams, only its text changes; the parts around it are left alone.
        around = (
            (message.id, message.finish, bool(message.text), bool(message.reasoning), message.sums),
            (entry.versions, entry.is_last, entry.starts_memory, entry.busy),
            (entry.status, entry.error, entry.unfolded, entry.is_live),
        )
        changed = around != self._around
        if changed:
            self._around = around
            self._show_surroundings(entry)
        if self._is_question:
            self._show_question(entry, width)
        else:
            self._show_reply(entry, width, is_new_text)
        if changed or width != self._width or heights != self._text_heights():
            if changed or width != self._width:
                self.footer.fit(width)
            self._width = width
            self._height = self._measure(width)
        return self._height

    def _follow_task_link(self, number: int) -> None:
        if self.task_bar:
            self.task_bar.follow_link(number)

    def _text_heights(self) -> tuple[int, int]:
        return self.body.minimumHeight(), self.reasoning.minimumHeight() if self.reasoning else 0

    def _measure(self, width: int) -> int:
        # Qt would pass a changed size up through the layouts only at its next event.
        for layout in reversed(self.findChildren(QLayout)):
            layout.invalidate()
        for part in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            part.updateGeometry()
        if self._layout.hasHeightForWidth():
            return self._layout.totalHeightForWidth(width)
        return self._layout.totalSizeHint().height()

    def _show_question(self, entry: MessageState, width: int) -> None:
        text = entry.message.text
        start = "\n".join(text[:_FOLDED_CHARACTERS].split("\n")[:_FOLDED_LINES])
        foldable = len(text) > 1.5 * len(start)
        self._fold.setVisible(foldable)
        if foldable:
            self._fold.present(
                tr("Show less")
                if entry.unfolded
                else tr("Show all {count:,} words", count=count_words(text))
            )
        widest = round(width * _BUBBLE_SHARE) - 2 * _BUBBLE_PADDING
        self.files.setFixedWidth(min(widest, _CARD_WIDTH))
        self.body.set_width(widest)
        self.body.set_text(start.rstrip() + "…" if foldable and not entry.unfolded else text)
        self.body.set_width(min(widest, math.ceil(self.body.document().idealWidth()) + 2))

    def _show_reply(self, entry: MessageState, width: int, is_new_text: bool) -> None:
        self.body.set_width(width)
        if is_new_text:
            self._reply.set_page(render(entry.message, Page(markdown=True, linked=True)))
        if self.task_bar:
            self.task_bar.present(entry)
        if self.reasoning:
            self.reasoning.set_width(width - 26)
            self.reasoning.set_text(entry.message.reasoning.rstrip())

    def _show_surroundings(self, entry: MessageState) -> None:
        message = entry.message
        clear(self._memory_line)
        clear(self._error)
        if entry.starts_memory:
            line = row(frame("rule"), label(MEMORY_LINE, "section"), frame("rule"), spacing=12)
            line.setStretch(0, 1)
            line.setStretch(2, 1)
            line.setContentsMargins(0, 4, 0, 14)
            _put(self._memory_line, frame("", line))
        if entry.error:
            again: Action = (tr("Try again"), lambda: self._actions.try_again(message))
            steps = [again, *self._actions.remedies(entry.error)]
            _put(self._error, NoticeCard(*explain(entry.error), steps))
        self._note.setText(_note(entry))
        self._note.setVisible(bool(self._note.text()))
        self.footer.present(entry)
        if self._is_question:
            self.files.present(message.attachments)
            return
        self._show_task_bar(message)
        self.body.setVisible(bool(message.text or message.sums))
        self._fold.setVisible(bool(message.reasoning))
        if message.reasoning:
            caption = tr("Reasoning…") if entry.is_live and not message.text else tr("Reasoning")
            self._fold.present(caption, "down" if entry.unfolded else "right")
        if not entry.unfolded:
            clear(self._thoughts)
            self.reasoning = None
        elif self.reasoning is None:
            self.reasoning = PlainView(self._font)
            self.reasoning.setAccessibleName(tr("Reasoning"))
            _put(self._thoughts, frame("info", column(self.reasoning, margins=(10, 12))))

    def _show_task_bar(self, message: Message) -> None:
        task = task_of(message)
        if task and task.kind not in self._task_bars:
            self._task_bars[task.kind] = bar_for(task, self._actions)
            self._bar.addWidget(self._task_bars[task.kind])
        self.task_bar = self._task_bars[task.kind] if task else None
        for bar in self._task_bars.values():
            bar.setVisible(bar is self.task_bar)


def _put(layout: QLayout, widget: QWidget) -> None:
    layout.addWidget(widget)
    # Qt would show it at its next event, too late for it to be measured.
    widget.show()


def _note(entry: MessageState) -> str:
    if task_of(entry.message):
        return ""
    if entry.is_live or entry.error:
        return entry.status
    ending = _ENDINGS.get(entry.message.finish or "", "")
    if entry.message.text:
        return ending
    return (
        tr("{ending} No answer was written.", ending=ending)
        if ending
        else tr("The model gave an empty answer.")
    )
