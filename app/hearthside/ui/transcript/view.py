"""The scrolling conversation. Only the messages in sight have widgets, so length costs nothing."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Role
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.widgets import COLUMN_WIDTH, Button, discard
from hearthside.ui.transcript.message_view import MessageView

_SIDE_MARGIN = 24
# A screenful of views is made while the window is idle, so that no jump has to build any. Each
# is tried on one of these, because the first use of a font or a kind of block is slow too.
_SAMPLES = ("Text", "**Bold**", "`Code`", "- *Item*", "# Title", "```\nCode", "| A |\n|-|\n| 1 |")
_STOCK_EVERY_MS = 25


class Transcript(QAbstractScrollArea):
    def __init__(self, actions: MessageActions, font: QFont) -> None:
        super().__init__()
        self._actions, self._font = actions, font
        self.entries: list[MessageState] = []
        self._views: dict[str, MessageView] = {}
        self._spare: dict[Role, list[MessageView]] = {"user": [], "assistant": []}
        self._stocking = QTimer(self, interval=_STOCK_EVERY_MS)
        self._stocking.timeout.connect(self._stock_one)
        # Measured for entries that have been shown, and guessed for the rest.
        self._heights: list[int] = []
        # The position is an entry and how far into it, so it holds while guesses are corrected.
        self._top, self._offset = 0, 0
        self.following = True
        self._arranging = False
        self.setAccessibleName(tr("Conversation"))
        self.setProperty("look", "transcript")
        # Otherwise a click on a message's button would take the focus from the message box.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there: a bar that came and went would change the width, and so every height.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(28)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        self.viewport().setAutoFillBackground(True)
        self._jump = Button(
            "", self.follow, icon="latest", look="round", name=tr("Go to the latest")
        )
        self._jump.setParent(self)
        self._jump.setFixedSize(34, 34)
        self._jump.hide()

    def set_entries(self, entries: Sequence[MessageState]) -> None:
        """Keeps the reader's place, as far as the entries above it are the same."""
        known = {
            entry.message.id: (entry, height)
            for entry, height in zip(self.entries, self._heights, strict=True)
        }
        self.entries, self._heights = [], []
        for entry in entries:
            old, height = known.get(entry.message.id, (None, 0))
            if old and old.unfolded:
                entry = replace(entry, unfolded=True)
            self.entries.append(old if old and old == entry else entry)
            self._heights.append(height or self._guess_height(entry))
        if self._top >= len(entries):
            self.following = True
        self._arrange()

    def update_live(self, message: Message, **changes: Any) -> None:
        """A message that is being written. Out of sight, it is not laid out at all."""
        ids = reversed(range(len(self.entries)))
        at = next((at for at in ids if self.entries[at].message.id == message.id), None)
        if at is None:
            return  # Another version of it is on show.
        entry = self.entries[at] = replace(self.entries[at], message=message, **changes)
        view, before = self._views.get(message.id), self._heights[at]
        if view:
            self._measure(at)
        else:
            self._heights[at] = max(before, self._guess_height(entry))
        if self._heights[at] != before:
            self._arrange()

    def follow(self) -> None:
        self.following = True
        self._arrange()

    def turn_page(self, direction: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + direction * bar.pageStep())

    def show_last_question(self) -> None:
        self.following, self._top, self._offset = False, max(0, len(self.entries) - 2), 0
        self._arrange()

    def stock_up(self) -> None:
        self._stocking.start()

    def restyle(self, font: QFont) -> None:
        """After a change of theme or zoom."""
        self._font = font
        for view in (*self._views.values(), *self._spare["user"], *self._spare["assistant"]):
            discard(view)
        self._views, self._spare = {}, {"user": [], "assistant": []}
        self.stock_up()
        self._arrange()

    def views(self) -> list[MessageView]:
        """The ones in sight, from the top."""
        return sorted(self._views.values(), key=lambda view: view.y())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._arranging or not self.entries:
            return
        bar = self.verticalScrollBar()
        self.following = bar.value() >= bar.maximum()
        if abs(dy) <= self.viewport().height() and bar.value():
            self._offset -= dy
        else:
            tops = [0, *accumulate(self._heights[:-1])]
            self._top = bisect_right(tops, bar.value()) - 1
            self._offset = bar.value() - tops[self._top]
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _toggle_fold(self, message_id: str) -> None:
        at = next(at for at, entry in enumerate(self.entries) if entry.message.id == message_id)
        self.entries[at] = replace(self.entries[at], unfolded=not self.entries[at].unfolded)
        # What was clicked stays under the pointer, unless a reply is being followed.
        self.following = self.following and self.entries[-1].is_live
        self._arrange()

    def _column_width(self) -> int:
        widest = round(
            COLUMN_WIDTH * max(1, self._font.pointSizeF() / self.font().pointSizeF() / 1.1)
        )
        return max(200, min(widest, self.viewport().width() - 2 * _SIDE_MARGIN))

    def _guess_height(self, entry: MessageState) -> int:
        text, size = entry.message.text, self._font.pointSizeF()
        lines = text.count("\n") + 1 + len(text) * size * 0.7 / COLUMN_WIDTH
        return round(56 + (min(lines, 12) if entry.message.role == "user" else lines) * size * 2)

    def _measure(self, at: int) -> int:
        entry = self.entries[at]
        key, role = entry.message.id, entry.message.role
        if key not in self._views:
            spare = self._spare[role]
            self._views[key] = spare.pop() if spare else self._new_view(role)
        self._heights[at] = self._views[key].present(entry, self._column_width())
        return self._heights[at]

    def _new_view(self, role: Role) -> MessageView:
        view = MessageView(role, self._font, self._actions, self._toggle_fold)
        view.setParent(self.viewport())
        # Said outright, or it would appear along with its parent.
        view.hide()
        view.ensurePolished()
        return view

    def _stock_one(self) -> None:
        role = min(self._spare, key=lambda role: len(self._spare[role]))
        if len(self._spare[role]) < len(_SAMPLES):
            view = self._new_view(role)
            sample = Message("", None, role, _SAMPLES[len(self._spare[role])], finish="stop")
            view.resize(
                COLUMN_WIDTH, view.present(MessageState(sample, (sample.id,)), COLUMN_WIDTH)
            )
            view.grab()
            self._spare[role].append(view)
        else:
            self._stocking.stop()

    def _arrange(self) -> None:
        if self._arranging:
            return
        self._arranging = True
        try:
            self._place(self._in_sight())
            height, bar = self.viewport().height(), self.verticalScrollBar()
            bar.setPageStep(max(1, height - 40))
            bar.setRange(0, max(0, sum(self._heights) - height))
            bar.setValue(sum(self._heights[: self._top]) + self._offset)
            bar.setEnabled(bar.maximum() > 0)
            self._jump.move((self.viewport().width() - 34) // 2, height - 44)
            self._jump.setVisible(not self.following)
        finally:
            self._arranging = False

    def _in_sight(self) -> range:
        count, height = len(self.entries), self.viewport().height()
        if self.following:
            self._top, self._offset = count, -height
        while self._offset < 0 and self._top > 0:
            self._top -= 1
            self._offset += self._measure(self._top)
        self._offset = max(0, self._offset)
        end, bottom = self._top, -self._offset
        while end < count and bottom < height:
            bottom += self._measure(end)
            end += 1
            if bottom <= 0 and end < count:
                self._top, self._offset = end, -bottom
        if end == count and bottom <= height and not self.following:
            self.following = True
            return self._in_sight()
        return range(self._top, end)

    def _place(self, in_sight: range) -> None:
        width, y = self._column_width(), -self._offset
        x = (self.width() - width) // 2
        shown = set()
        for at in in_sight:
            key = self.entries[at].message.id
            self._views[key].setGeometry(x, y, width, self._heights[at])
            self._views[key].show()
            y += self._heights[at]
            shown.add(key)
        for key in self._views.keys() - shown:
            view = self._views.pop(key)
            view.hide()
            self._spare[view.entry.message.role].append(view)
