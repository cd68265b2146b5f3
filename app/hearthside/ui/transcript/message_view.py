"""One row of the transcript: a message, or a part of a long one."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLayout, QWidget

from hearthside.chat.segments import Segment
from hearthside.chat.tasks.task import task_of
from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.documents.document import count_words
from hearthside.domain.messages import Message, Role
from hearthside.ui.common.clipboard import Copied, Copyable, copyable_message
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.notices import Action, NoticeCard, explain
from hearthside.ui.common.widgets import Button, clear, column, frame, label, row
from hearthside.ui.documents.file_cards import FileCards
from hearthside.ui.tasks.bar_registry import bar_for
from hearthside.ui.tasks.task_bar import TaskBar
from hearthside.ui.transcript.message_footer import MessageFooter
from hearthside.ui.transcript.offers import offers_under
from hearthside.ui.transcript.rows import Row, folded
from hearthside.ui.transcript.text_views import MarkdownView, PlainView

MEMORY_LINE = tr("The model no longer sees the messages above this line")
_ENDINGS = {
    "length": tr("The reply reached its length limit."),
    "looping": tr("The model began to repeat itself, so the reply was ended."),
    "cancelled": tr("Stopped."),
    "interrupted": tr("This reply was interrupted."),
}
_BUBBLE_SHARE = 0.85
_BUBBLE_PADDING = 14
_CARD_WIDTH = 440
# Counting the words of a longer message would hold up the window.
_MOST_COUNTED_CHARACTERS = 50_000


class MessageView(QWidget):
    """Draws one row. Building a view takes milliseconds, so the transcript reuses them."""

    def __init__(
        self, role: Role, font: QFont, actions: MessageActions, toggle_fold: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.row = Row(MessageState(Message("", None, role, "")), [Segment("")])
        self._actions = actions
        self._font = font
        self._is_question = role == "user"
        self._width = 0
        self._height = 0
        self._surroundings: object = None
        self._fold = Button("", lambda: toggle_fold(self.state.message.id), look="quiet")
        self._note = label(look="muted", wrap=True)
        self.footer = MessageFooter(role, actions, lambda: self.state.message)
        # Empty layouts for the parts that few messages have, which are built when needed.
        self._memory_line = column()
        self._reasoning_layout = column()
        self._error = column()
        self._offers = column()
        self._bar = column()
        self.reasoning: PlainView | None = None
        # The bars built so far, by task kind, and the one on show.
        self._task_bars: dict[str, TaskBar[Any]] = {}
        self.task_bar: TaskBar[Any] | None = None
        if self._is_question:
            self.body = PlainView(font)
            bubble = column(self.body, row(self._fold, None), margins=(9, _BUBBLE_PADDING))
            self.files = FileCards(
                lambda file: actions.open_document(file.id), on_menu=actions.open_file_menu
            )
            middle = column(row(None, self.files), row(None, frame("bubble", bubble)), spacing=6)
        else:
            self.body = self._reply = MarkdownView(font)
            self._reply.citation_clicked.connect(
                lambda sources: actions.open_document(sources[0].document, sources)
            )
            self._reply.task_link_clicked.connect(self._follow_task_link)
            middle = column(
                row(self._fold, None), self._reasoning_layout, self.body, self._bar, spacing=6
            )
        self.body.setAccessibleName(tr("Your message") if self._is_question else tr("Reply"))
        parts = (
            self._memory_line,
            middle,
            self._note,
            self._error,
            self._offers,
            self.footer,
            None,
        )
        self._layout = column(*parts, spacing=4, margins=(6, 0))
        self.setLayout(self._layout)

    @property
    def state(self) -> MessageState:
        return self.row.state

    def present(self, shown: Row, width: int) -> int:
        """Shows a row, and returns the height that it needs."""
        if width == self._width and shown.state is self.state and shown == self.row:
            return self._height
        self.row = shown
        state = shown.state
        message = state.message
        heights = self._text_heights()
        # While a reply streams, only its text changes; the parts around it are left alone.
        surroundings = (
            (message.id, message.finish, bool(message.text), bool(message.reasoning), message.sums),
            (state.versions, state.is_last, state.starts_memory, state.busy),
            (state.status, state.error, state.unfolded, state.is_live, state.next_steps),
            (shown.is_first, shown.is_last, shown.at is None, shown.reasoning is None),
        )
        changed = surroundings != self._surroundings
        if changed:
            self._surroundings = surroundings
            self._show_surroundings(state)
        self.body.whole = None if len(shown.segments) == 1 else self._whole_message
        if self._is_question:
            self._show_question(state, width)
        else:
            self._show_reply(state, width)
        if changed or width != self._width or heights != self._text_heights():
            if changed or width != self._width:
                self.footer.fit(width)
            self._width = width
            self._height = self._measure(width)
        return self._height

    def _follow_task_link(self, number: int) -> None:
        if self.task_bar:
            self.task_bar.present(self.state)  # Only the last row keeps its bar up to date.
            self.task_bar.follow_link(number)

    def _whole_message(self) -> Copyable:
        return copyable_message(self.state.message)

    def _whole_reasoning(self) -> Copyable:
        reasoning = self.state.message.reasoning
        return Copyable(lambda: Copied(without_overrides(reasoning.rstrip())))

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

    def _show_question(self, state: MessageState, width: int) -> None:
        text = state.message.text
        has_fold = self.row.is_last and folded(text) is not None
        self._fold.setVisible(has_fold)
        if has_fold:
            self._fold.present(tr("Show less") if state.unfolded else _show_all(text))
        widest = round(width * _BUBBLE_SHARE) - 2 * _BUBBLE_PADDING
        self.files.setFixedWidth(min(widest, _CARD_WIDTH))
        self.body.set_width(widest)
        self.body.set_text(self.row.segments[self.row.at or 0].text.removesuffix("\n"))
        if len(self.row.segments) == 1:
            self.body.set_width(min(widest, math.ceil(self.body.document().idealWidth()) + 2))

    def _show_reply(self, state: MessageState, width: int) -> None:
        self.body.set_width(width)
        if self.row.at is None:
            self._reply.set_text("")
        else:
            self._reply.set_segment(self.row.segments, self.row.at, self.row.citations)
        if self.task_bar and self.row.is_last:
            self.task_bar.present(state)
        if self.reasoning:
            self.reasoning.set_width(width - 26)
            self.reasoning.set_text((self.row.reasoning or "").removesuffix("\n"))

    def _show_surroundings(self, state: MessageState) -> None:
        message = state.message
        is_first = self.row.is_first
        is_last = self.row.is_last
        self._layout.setContentsMargins(0, 6 * is_first, 0, 6)
        clear(self._memory_line)
        clear(self._error)
        clear(self._offers)
        if state.starts_memory and is_first:
            line = row(frame("rule"), label(MEMORY_LINE, "section"), frame("rule"), spacing=12)
            line.setStretch(0, 1)
            line.setStretch(2, 1)
            line.setContentsMargins(0, 4, 0, 14)
            _put(self._memory_line, frame("", line))
        if state.error and is_last:
            again: Action = (tr("Try again"), lambda: self._actions.try_again(message))
            steps = [again, *self._actions.remedies(state.error)]
            _put(self._error, NoticeCard(*explain(state.error), steps))
        if is_last and (offers := offers_under(state, self._actions)):
            _put(self._offers, offers)
        self._note.setText(_note(state) if is_last else "")
        self._note.setVisible(bool(self._note.text()))
        if is_last:
            self.footer.present(state)
        else:
            self.footer.hide()
        if self._is_question:
            self.files.present(message.attachments if is_first else ())
            return
        self._show_task_bar(message)
        self.body.setVisible(self.row.at is not None and bool(message.text or message.sums))
        self._fold.setVisible(is_first and bool(message.reasoning))
        if message.reasoning:
            caption = tr("Reasoning…") if state.is_live and not message.text else tr("Reasoning")
            self._fold.present(caption, "down" if state.unfolded else "right")
        if self.row.reasoning is None:
            clear(self._reasoning_layout)
            self.reasoning = None
        elif self.reasoning is None:
            self.reasoning = PlainView(self._font)
            self.reasoning.whole = self._whole_reasoning
            self.reasoning.setAccessibleName(tr("Reasoning"))
            _put(self._reasoning_layout, frame("info", column(self.reasoning, margins=(10, 12))))

    def _show_task_bar(self, message: Message) -> None:
        task = task_of(message)
        if task and task.kind not in self._task_bars:
            self._task_bars[task.kind] = bar_for(task, self._actions)
            self._bar.addWidget(self._task_bars[task.kind])
        self.task_bar = self._task_bars[task.kind] if task else None
        for bar in self._task_bars.values():
            bar.setVisible(bar is self.task_bar and self.row.is_last)


def _put(layout: QLayout, widget: QWidget) -> None:
    layout.addWidget(widget)
    # Qt would show it at its next event, too late for it to be measured.
    widget.show()


def _show_all(text: str) -> str:
    if len(text) > _MOST_COUNTED_CHARACTERS:
        return tr("Show all {n:,} characters", "", len(text))
    return tr("Show all {n:,} words", "", count_words(text))


def _note(state: MessageState) -> str:
    if task_of(state.message):
        return ""
    if state.is_live or state.error:
        return state.status
    ending = _ENDINGS.get(state.message.finish or "", "")
    if state.message.text:
        return ending
    no_answer = tr("No answer was written.")
    return f"{ending} {no_answer}" if ending else tr("The model gave an empty answer.")
