"""The scrolling conversation. Only messages in sight have widgets, so long chats stay fast."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Role
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.timers import make_timer
from hearthside.ui.common.widgets import COLUMN_WIDTH, Button, discard
from hearthside.ui.transcript.message_view import MessageView

_SIDE_MARGIN = 24
# A screenful of views is made while the window is idle, so that no jump has to build any. Each
# draws one of these samples, because the first use of a font or a kind of block is slow too.
_SAMPLES = ("Text", "**Bold**", "`Code`", "- *Item*", "# Title", "```\nCode", "| A |\n|-|\n| 1 |")
_PREBUILD_EVERY_MS = 25


class Transcript(QAbstractScrollArea):
    """Scrolls through a chat's messages, and follows the latest until the user scrolls up."""

    def __init__(self, actions: MessageActions, font: QFont) -> None:
        super().__init__()
        self._actions = actions
        self._font = font
        self.states: list[MessageState] = []
        self._views: dict[str, MessageView] = {}
        self._spare: dict[Role, list[MessageView]] = {"user": [], "assistant": []}
        self._prebuild_timer = make_timer(
            self, _PREBUILD_EVERY_MS, self._prebuild_one, repeats=True
        )
        # Each message's height: measured if it has been shown, and guessed if not.
        self._heights: list[int] = []
        # The scroll position is the top message's index and an offset into it, so it stays put
        # while guessed heights are corrected.
        self._top = 0
        self._offset = 0
        self.following = True
        self._arranging = False
        self.setAccessibleName(tr("Conversation"))
        self.setProperty("look", "transcript")
        # Otherwise a click on a message's button would take the focus from the message box.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A scroll bar that came and went would change the width, and so every height.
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

    def set_states(self, states: Sequence[MessageState]) -> None:
        """Replaces the messages. The reader's place is kept if those above it are the same."""
        known = {
            state.message.id: (state, height)
            for state, height in zip(self.states, self._heights, strict=True)
        }
        self.states = []
        self._heights = []
        for state in states:
            old, height = known.get(state.message.id, (None, 0))
            if old and old.unfolded:
                state = replace(state, unfolded=True)
            self.states.append(old if old and old == state else state)
            self._heights.append(height or self._guess_height(state))
        if self._top >= len(states):
            self.following = True
        self._arrange()

    def update_live(self, message: Message, **changes: Any) -> None:
        """Updates a message that is being written. Out of sight, it is not laid out at all."""
        ids = reversed(range(len(self.states)))
        at = next((at for at in ids if self.states[at].message.id == message.id), None)
        if at is None:
            return  # Another version of it is on show.
        state = self.states[at] = replace(self.states[at], message=message, **changes)
        view = self._views.get(message.id)
        before = self._heights[at]
        if view:
            self._measure(at)
        else:
            self._heights[at] = max(before, self._guess_height(state))
        if self._heights[at] != before:
            self._arrange()

    def follow(self) -> None:
        """Scrolls to the end, and stays there as the reply grows."""
        self.following = True
        self._arrange()

    def turn_page(self, direction: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + direction * bar.pageStep())

    def show_last_question(self) -> None:
        self.following = False
        self._top = max(0, len(self.states) - 2)
        self._offset = 0
        self._arrange()

    def prebuild_views(self) -> None:
        """Starts building spare views, one at a time, so that the window stays responsive."""
        self._prebuild_timer.start()

    def restyle(self, font: QFont) -> None:
        """Builds the views again, after a change of theme or zoom."""
        self._font = font
        for view in (*self._views.values(), *self._spare["user"], *self._spare["assistant"]):
            discard(view)
        self._views = {}
        self._spare = {"user": [], "assistant": []}
        self.prebuild_views()
        self._arrange()

    def views(self) -> list[MessageView]:
        """Lists the views that are in sight, from the top."""
        return sorted(self._views.values(), key=lambda view: view.y())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._arranging or not self.states:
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
        at = next(at for at, state in enumerate(self.states) if state.message.id == message_id)
        self.states[at] = replace(self.states[at], unfolded=not self.states[at].unfolded)
        # What was clicked stays under the pointer, unless a reply is being followed.
        self.following = self.following and self.states[-1].is_live
        self._arrange()

    def _column_width(self) -> int:
        widest = round(
            COLUMN_WIDTH * max(1, self._font.pointSizeF() / self.font().pointSizeF() / 1.1)
        )
        return max(200, min(widest, self.viewport().width() - 2 * _SIDE_MARGIN))

    def _guess_height(self, state: MessageState) -> int:
        text = state.message.text
        size = self._font.pointSizeF()
        lines = text.count("\n") + 1 + len(text) * size * 0.7 / COLUMN_WIDTH
        return round(56 + (min(lines, 12) if state.message.role == "user" else lines) * size * 2)

    def _measure(self, at: int) -> int:
        state = self.states[at]
        key = state.message.id
        role = state.message.role
        if key not in self._views:
            spare = self._spare[role]
            self._views[key] = spare.pop() if spare else self._new_view(role)
        self._heights[at] = self._views[key].present(state, self._column_width())
        return self._heights[at]

    def _new_view(self, role: Role) -> MessageView:
        view = MessageView(role, self._font, self._actions, self._toggle_fold)
        view.setParent(self.viewport())
        # Hide it explicitly, or it would appear along with its parent.
        view.hide()
        view.ensurePolished()
        return view

    def _prebuild_one(self) -> None:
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
            self._prebuild_timer.stop()

    def _arrange(self) -> None:
        if self._arranging:
            return
        self._arranging = True
        try:
            self._place(self._in_sight())
            height = self.viewport().height()
            bar = self.verticalScrollBar()
            bar.setPageStep(max(1, height - 40))
            bar.setRange(0, max(0, sum(self._heights) - height))
            bar.setValue(sum(self._heights[: self._top]) + self._offset)
            bar.setEnabled(bar.maximum() > 0)
            self._jump.move((self.viewport().width() - 34) // 2, height - 44)
            self._jump.setVisible(not self.following)
        finally:
            self._arranging = False

    def _in_sight(self) -> range:
        """Settles the scroll position, and returns the indexes of the messages in sight."""
        count = len(self.states)
        height = self.viewport().height()
        if self.following:
            self._top = count
            self._offset = -height
        while self._offset < 0 and self._top > 0:
            self._top -= 1
            self._offset += self._measure(self._top)
        self._offset = max(0, self._offset)
        end = self._top
        bottom = -self._offset
        while end < count and bottom < height:
            bottom += self._measure(end)
            end += 1
            if bottom <= 0 and end < count:
                self._top = end
                self._offset = -bottom
        if end == count and bottom <= height and not self.following:
            self.following = True
            return self._in_sight()
        return range(self._top, end)

    def _place(self, in_sight: range) -> None:
        width = self._column_width()
        y = -self._offset
        x = (self.width() - width) // 2
        shown = set()
        for at in in_sight:
            key = self.states[at].message.id
            self._views[key].setGeometry(x, y, width, self._heights[at])
            self._views[key].show()
            y += self._heights[at]
            shown.add(key)
        for key in self._views.keys() - shown:
            view = self._views.pop(key)
            view.hide()
            self._spare[view.state.message.role].append(view)
