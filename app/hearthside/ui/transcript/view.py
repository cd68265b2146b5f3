"""The scrolling conversation. Only the rows in sight have widgets, so long chats stay fast."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from hearthside.chat.segments import Segment
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Role
from hearthside.ui.common.clipboard import copy, copyable_message
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.timers import make_timer
from hearthside.ui.common.widgets import COLUMN_WIDTH, Button, discard
from hearthside.ui.transcript.message_view import MessageView
from hearthside.ui.transcript.rows import MessageRows, Row

_JUMP_STRIP = 34
_SIDE_MARGIN = 24
# A screenful of views is made while the window is idle, so that no jump has to build any. Each
# draws one of these samples, because the first use of a font or a kind of block is slow too.
_SAMPLES = ("Text", "**Bold**", "`Code`", "- *Item*", "# Title", "```\nCode", "| A |\n|-|\n| 1 |")
_PREBUILD_EVERY_MS = 25

# A message's index, and the index of one of its rows.
_Place = tuple[int, int]


class Transcript(QAbstractScrollArea):
    """Scrolls through a chat's messages, and follows the latest until the user scrolls up."""

    def __init__(self, actions: MessageActions, font: QFont) -> None:
        super().__init__()
        self._actions = actions
        self._font = font
        self._messages: list[MessageRows] = []
        # By the message's id and the row's index.
        self._views: dict[tuple[str, int], MessageView] = {}
        self._spare: dict[Role, list[MessageView]] = {"user": [], "assistant": []}
        self._prebuild_timer = make_timer(
            self, _PREBUILD_EVERY_MS, self._prebuild_one, repeats=True
        )
        # The scroll position is the top row and an offset into it, so it stays put while guessed
        # heights are corrected.
        self._top: _Place = (0, 0)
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
        self._jump.setFixedSize(_JUMP_STRIP, _JUMP_STRIP)
        self._jump.hide()

    @property
    def states(self) -> list[MessageState]:
        return [message.state for message in self._messages]

    def set_states(self, states: Sequence[MessageState]) -> None:
        """Replaces the messages. The reader's place is kept if those above it are the same."""
        known = {message.state.message.id: message for message in self._messages}
        self._messages = []
        for state in states:
            message = known.get(state.message.id) or MessageRows(state, self._guess_whole(state))
            if message.state.unfolded:
                state = replace(state, unfolded=True)
            if state != message.state:
                message.state = state
            self._messages.append(message)
        if self._top[0] >= len(states):
            self.following = True
        self._arrange()

    def update_live(self, message: Message, **changes: Any) -> None:
        """Updates a message that is being written. Out of sight, it is not laid out at all."""
        found = (each for each in reversed(self._messages) if each.state.message.id == message.id)
        rows = next(found, None)
        if rows is None:
            return  # Another version of it is on show.
        old = rows.state
        rows.state = replace(old, message=message, **changes)
        in_sight = [index for key, index in self._views if key == message.id]
        before = list(rows.heights)
        if in_sight:
            rows.divide(self._guess_height)
            for index in in_sight:
                if index < len(rows.heights):
                    self._measure(rows, index)
        if len(rows.heights) - 1 not in in_sight:
            rows.heights[-1] += max(0, self._guess_whole(rows.state) - self._guess_whole(old))
        if rows.heights != before:
            self._arrange()

    def copy_last_reply(self) -> None:
        """Copies the last reply that has any text, as far as it has been written."""
        messages = (state.message for state in reversed(self.states))
        replies = (each for each in messages if each.role == "assistant")
        if reply := next((each for each in replies if each.text or each.sums), None):
            copy(copyable_message(reply))

    def follow(self) -> None:
        """Scrolls to the end, and stays there as the reply grows."""
        self.following = True
        self._arrange()

    def turn_page(self, direction: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + direction * bar.pageStep())

    def show_last_question(self) -> None:
        self.following = False
        self._top = (max(0, len(self._messages) - 2), 0)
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
        if self._arranging or not self._messages:
            return
        bar = self.verticalScrollBar()
        self.following = bar.value() >= bar.maximum()
        if abs(dy) <= self.viewport().height() and bar.value():
            self._offset -= dy
        else:
            at, offset = _locate([sum(each.heights) for each in self._messages], bar.value())
            heights = self._heights(at)
            index, self._offset = _locate(heights, min(offset, sum(heights) - 1))
            self._top = (at, index)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _toggle_fold(self, message_id: str) -> None:
        at = [state.message.id for state in self.states].index(message_id)
        rows = self._messages[at]
        rows.state = replace(rows.state, unfolded=not rows.state.unfolded)
        # What was clicked stays under the pointer, unless a reply is being followed.
        self.following = self.following and self._messages[-1].state.is_live
        if self._top[0] == at and self._top[1]:
            self._top = (at, 0)  # The row at the top has been folded away.
            self._offset = 0
        self._arrange()

    def _column_width(self) -> int:
        widest = round(
            COLUMN_WIDTH * max(1, self._font.pointSizeF() / self.font().pointSizeF() / 1.1)
        )
        return max(200, min(widest, self.viewport().width() - 2 * _SIDE_MARGIN))

    def _guess_whole(self, state: MessageState) -> int:
        text = state.message.text
        if state.message.role == "user":
            return 56 + min(self._guess_height(text[:2000]), self._guess_height("\n" * 11))
        return 56 + self._guess_height(text)

    def _guess_height(self, text: str) -> int:
        size = self._font.pointSizeF()
        lines = text.count("\n") + 1 + len(text) * size * 0.7 / COLUMN_WIDTH
        return round(lines * size * 2)

    def _heights(self, at: int) -> list[int]:
        """Divides a message that is coming into sight, and returns its rows' heights."""
        self._messages[at].divide(self._guess_height)
        return self._messages[at].heights

    def _measure(self, rows: MessageRows, index: int) -> int:
        key = (rows.state.message.id, index)
        role = rows.state.message.role
        if key not in self._views:
            spare = self._spare[role]
            self._views[key] = spare.pop() if spare else self._new_view(role)
        rows.heights[index] = self._views[key].present(rows.row(index), self._column_width())
        return rows.heights[index]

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
            shown = Row(MessageState(sample, (sample.id,)), [Segment(sample.text)])
            view.resize(COLUMN_WIDTH, view.present(shown, COLUMN_WIDTH))
            view.grab()
            self._spare[role].append(view)
        else:
            self._prebuild_timer.stop()

    def _arrange(self) -> None:
        if self._arranging:
            return
        self._arranging = True
        try:
            in_sight = self._in_sight()
            # The button has a strip of its own, so that it covers no text.
            if (strip := 0 if self.following else _JUMP_STRIP) != self.viewportMargins().bottom():
                self.setViewportMargins(0, 0, 0, strip)
                in_sight = self._in_sight()
            self._place(in_sight)
            height = self.viewport().height()
            bar = self.verticalScrollBar()
            bar.setPageStep(max(1, height - 40))
            heights = [sum(each.heights) for each in self._messages]
            at, index = self._top
            rows_above = self._messages[at].heights[:index] if self._messages else []
            bar.setRange(0, max(0, sum(heights) - height))
            bar.setValue(sum(heights[:at]) + sum(rows_above) + self._offset)
            bar.setEnabled(bar.maximum() > 0)
            self._jump.move((self.viewport().width() - _JUMP_STRIP) // 2, height + 1)
            self._jump.setVisible(not self.following)
        finally:
            self._arranging = False

    def _in_sight(self) -> list[_Place]:
        """Settles the scroll position, and returns the rows in sight."""
        count = len(self._messages)
        height = self.viewport().height()
        if self.following:
            at, index = count, 0
            self._offset = -height
        else:
            at, index = self._top
            index = min(index, len(self._heights(at)) - 1)
        while self._offset < 0 and (at or index):
            at, index = (at, index - 1) if index else (at - 1, len(self._heights(at - 1)) - 1)
            self._offset += self._measure(self._messages[at], index)
        self._offset = max(0, self._offset)
        self._top = (min(at, max(0, count - 1)), index)
        places: list[_Place] = []
        bottom = -self._offset
        while at < count and bottom < height + self.viewportMargins().bottom():
            is_last_row = index + 1 == len(self._heights(at))
            bottom += self._measure(self._messages[at], index)
            places.append((at, index))
            at, index = (at + 1, 0) if is_last_row else (at, index + 1)
            if bottom <= 0 and at < count:
                places = []
                self._top = (at, index)
                self._offset = -bottom
        # Against the whole height, since the button's strip goes once the end is in sight.
        if (
            at == count
            and bottom <= height + self.viewportMargins().bottom()
            and not self.following
        ):
            self.following = True
            return self._in_sight()
        return places

    def _place(self, in_sight: Sequence[_Place]) -> None:
        width = self._column_width()
        y = -self._offset
        x = (self.width() - width) // 2
        shown = set()
        for at, index in in_sight:
            rows = self._messages[at]
            key = (rows.state.message.id, index)
            self._views[key].setGeometry(x, y, width, rows.heights[index])
            self._views[key].show()
            y += rows.heights[index]
            shown.add(key)
        for key in self._views.keys() - shown:
            view = self._views.pop(key)
            view.hide()
            self._spare[view.state.message.role].append(view)


def _locate(heights: Sequence[int], y: int) -> tuple[int, int]:
    """Returns which of a stack of heights holds `y`, and how far into it that is."""
    tops = [0, *accumulate(heights[:-1])]
    at = max(0, bisect_right(tops, y) - 1)
    return at, y - tops[at]
