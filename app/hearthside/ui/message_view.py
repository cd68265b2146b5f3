"""One message in the transcript, with its buttons."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLayout, QWidget

from hearthside.storage.records import Message
from hearthside.ui.notices import Action, NoticeCard, explain
from hearthside.ui.text_views import MarkdownView, PlainView
from hearthside.ui.widgets import (
    Button,
    CopyButton,
    ElidedLabel,
    clear,
    column,
    frame,
    label,
    row,
)

MEMORY_LINE = "The model no longer sees the messages above this line"
_ENDINGS = {
    "length": "The reply reached its length limit.",
    "looping": "The model began to repeat itself, so the reply was ended.",
    "cancelled": "Stopped.",
    "interrupted": "This reply was interrupted.",
}
_BUBBLE_SHARE, _BUBBLE_PADDING = 0.85, 14
# A long paste is folded to its start, so that it does not bury the conversation.
_FOLDED_CHARACTERS, _FOLDED_LINES = 600, 8


class MessageActions(Protocol):
    def edit(self, message: Message) -> None: ...
    def try_again(self, reply: Message) -> None: ...
    def carry_on(self, reply: Message) -> None: ...
    def show_version(self, message_id: str) -> None: ...
    def remedies(self, error: Exception) -> list[Action]: ...


@dataclass(frozen=True)
class Entry:
    message: Message
    versions: tuple[str, ...] = ()
    is_last: bool = False
    starts_memory: bool = False
    # A reply is being written in this chat; for that reply, what it is waiting for.
    busy: bool = False
    status: str = ""
    error: Exception | None = None
    unfolded: bool = False

    @property
    def is_live(self) -> bool:
        return self.busy and self.is_last


class MessageView(QWidget):
    def __init__(
        self, entry: Entry, font: QFont, actions: MessageActions, toggle_fold: Callable[[], None]
    ) -> None:
        super().__init__()
        self.entry, self._actions, self._font = entry, actions, font
        self._is_question = entry.message.role == "user"
        self._width = self._height = 0
        self._around: object = None
        self._fold = Button("", toggle_fold, look="quiet")
        self.reasoning: PlainView | None = None
        self._above, self._thoughts, self._below = column(), column(spacing=2), column(spacing=6)
        self._thoughts.setAlignment(Qt.AlignmentFlag.AlignLeft)
        if self._is_question:
            self.body = PlainView(font)
            inside = column(
                self.body, row(self._fold, None), spacing=4, margins=(9, _BUBBLE_PADDING)
            )
            middle = row(None, frame("bubble", inside))
        else:
            self.body = MarkdownView(font)
            self._thoughts.addLayout(row(self._fold, None))
            middle = column(self._thoughts, self.body, spacing=6)
        self.body.setAccessibleName("Your message" if self._is_question else "Reply")
        self._layout = column(self._above, middle, self._below, None, spacing=4, margins=(6, 0))
        self.setLayout(self._layout)

    def present(self, entry: Entry, width: int) -> int:
        """Show the entry, and return the height that it needs."""
        if width == self._width and entry is self.entry:
            return self._height
        message, heights = entry.message, self._text_heights()
        self.entry = entry
        if self._is_question:
            self._show_question(entry, width)
        else:
            self._show_reply(entry, width)
        # While a reply streams, only its text changes; the parts around it are left alone.
        around = (
            replace(entry, message=replace(message, text="", reasoning="", stats=None)),
            bool(message.text),
            bool(message.reasoning),
            None if entry.is_live else message.stats,
        )
        changed = around != self._around
        if changed:
            self._around = around
            self._show_surroundings(entry)
        if changed or width != self._width or heights != self._text_heights():
            self._width = width
            self._height = self._measure(width)
        return self._height

    def _text_heights(self) -> tuple[int, int]:
        return self.body.minimumHeight(), self.reasoning.minimumHeight() if self.reasoning else 0

    def _measure(self, width: int) -> int:
        # Qt would pass a changed size up through the layouts only at its next event.
        for layout in reversed(self.findChildren(QLayout)):
            layout.invalidate()
            layout.activate()
        if self._layout.hasHeightForWidth():
            return self._layout.totalHeightForWidth(width)
        return self._layout.totalSizeHint().height()

    def _show_question(self, entry: Entry, width: int) -> None:
        text = entry.message.text
        start = "\n".join(text[:_FOLDED_CHARACTERS].split("\n")[:_FOLDED_LINES])
        foldable = len(text) > 1.5 * len(start)
        self._fold.setVisible(foldable)
        if foldable:
            self._fold.present(
                "Show less" if entry.unfolded else f"Show all {len(text.split()):,} words"
            )
        self.body.set_text(start.rstrip() + "…" if foldable and not entry.unfolded else text)
        widest = round(width * _BUBBLE_SHARE) - 2 * _BUBBLE_PADDING
        self.body.set_width(widest)
        self.body.set_width(min(widest, math.ceil(self.body.document().idealWidth()) + 2))

    def _show_reply(self, entry: Entry, width: int) -> None:
        message = entry.message
        self.body.set_width(width)
        self.body.set_text(message.text)
        if entry.unfolded and self.reasoning is None:
            self.reasoning = PlainView(self._font)
            self.reasoning.setAccessibleName("Reasoning")
            self._thoughts.addWidget(frame("info", column(self.reasoning, margins=(10, 12))))
        if self.reasoning and entry.unfolded:
            self.reasoning.set_width(width - 26)
            self.reasoning.set_text(message.reasoning.rstrip())

    def _show_surroundings(self, entry: Entry) -> None:
        message = entry.message
        clear(self._above)
        clear(self._below)
        if entry.starts_memory:
            line = row(frame("rule"), label(MEMORY_LINE, "section"), frame("rule"), spacing=12)
            line.setStretch(0, 1)
            line.setStretch(2, 1)
            line.setContentsMargins(0, 4, 0, 14)
            self._above.addWidget(frame("", line))
        if not self._is_question:
            self.body.setVisible(bool(message.text))
            self._fold.setVisible(bool(message.reasoning))
            thinking = entry.is_live and not message.text
            self._fold.present(
                "Reasoning…" if thinking else "Reasoning", "down" if entry.unfolded else "right"
            )
            if self.reasoning and (box := self.reasoning.parentWidget()):
                box.setVisible(entry.unfolded)
        for part in self._parts_below(entry):
            self._below.addWidget(part)
        # Qt shows a new child at its next pass through the event loop, too late to be measured.
        for layout in (self._above, self._thoughts, self._below):
            for index in range(layout.count()):
                item = layout.itemAt(index)
                widget = item.widget() if item else None
                if widget and (layout is not self._thoughts or entry.unfolded):
                    widget.show()

    def _parts_below(self, entry: Entry) -> list[QWidget]:
        message, actions = entry.message, self._actions
        if entry.is_live:
            return [label(entry.status, "muted")]
        if entry.error:
            steps = [
                ("Try again", lambda: actions.try_again(message)),
                *actions.remedies(entry.error),
            ]
            card = NoticeCard(*explain(entry.error), steps)
            return [card, self._footer(entry)] if message.text or entry.versions[1:] else [card]
        note = _ENDINGS.get(message.finish or "")
        if not self._is_question and not message.text:
            note = f"{note} No answer was written." if note else "The model gave an empty answer."
        return [*([label(note, "muted", wrap=True)] if note else []), self._footer(entry)]

    def _footer(self, entry: Entry) -> QWidget:
        message, actions = entry.message, self._actions
        copy = CopyButton(lambda: self.entry.message.text, "Copy", "Copy this message")
        if self._is_question:
            edit = self._button("Edit", "edit", lambda: actions.edit(message))
            return frame("", row(None, *self._version_switch(entry), copy, edit, spacing=0))
        parts: list[QWidget] = [copy] if message.text else []
        parts.append(self._button("Try again", "again", lambda: actions.try_again(message)))
        if entry.is_last and message.finish != "stop" and (message.text or message.reasoning):
            parts.append(self._button("Continue", "continue", lambda: actions.carry_on(message)))
        figures = ElidedLabel("small")
        figures.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if (stats := message.stats) and stats.decode_tok_s:
            figures.setText(
                f"{stats.decode_tok_s:.0f} tokens/s · first token {stats.first_token_s:.1f} s"
                f" · {message.model}"
            )
        layout = row(*parts, *self._version_switch(entry), 8, spacing=0)
        layout.addWidget(figures, 1)
        return frame("", layout)

    def _version_switch(self, entry: Entry) -> list[QWidget]:
        if len(entry.versions) < 2:
            return []
        at = entry.versions.index(entry.message.id)

        def step(to: int, icon: str, name: str) -> Button:
            button = self._button(
                "", icon, lambda: self._actions.show_version(entry.versions[to]), name
            )
            button.setEnabled(button.isEnabled() and 0 <= to < len(entry.versions))
            return button

        return [
            step(at - 1, "left", "Previous version"),
            label(f"{at + 1}/{len(entry.versions)}", "muted"),
            step(at + 1, "right", "Next version"),
        ]

    def _button(self, text: str, icon: str, action: Callable[[], None], name: str = "") -> Button:
        button = Button(text, action, icon=icon, look="quiet", name=name)
        button.setEnabled(not self.entry.busy)
        return button
