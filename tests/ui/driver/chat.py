"""The open chat: its messages as they are shown, and the records behind them."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QProgressBar, QTextEdit

from hearthside.ui.transcript.message_view import MessageView
from hearthside.ui.transcript.view import Transcript
from ui.driver import controls
from ui.driver.part import Part


def start_of_line(view, block):
    """How far from the left a paragraph begins, in pixels."""
    return view.cursorRect(QTextCursor(block)).x()


class Chat(Part):
    @property
    def _transcript(self):
        return self._window.findChild(Transcript)

    @property
    def id(self):
        return self._internals.conversation.id

    @property
    def is_busy(self):
        return self._internals.is_busy

    @property
    def instructions(self):
        return self._internals.conversation.chat.instructions

    @property
    def unsent_files(self):
        return self._internals.conversation.chat.draft.attachments

    def history(self):
        """The records of the messages on the branch that is shown."""
        return self._internals.conversation.path()

    def listed(self):
        """The records of the messages that can be scrolled to, as they were last drawn."""
        return [state.message for state in self._transcript.states]

    def under_memory_lines(self):
        """The records of the messages that have the line above them where memory begins."""
        return [state.message for state in self._transcript.states if state.starts_memory]

    def in_sight(self):
        return [ShownMessage(self._user, view) for view in self._transcript.views()]

    def set_instructions(self, text):
        self._user.press("Ctrl+I")
        self._user.fill("Instructions", text)
        self._user.close_dialog_with("Save")

    @property
    def height(self):
        return self._transcript.viewport().height()

    @property
    def scrolled(self):
        return self._transcript.verticalScrollBar().value()

    @property
    def scroll_range(self):
        return self._transcript.verticalScrollBar().maximum()

    def scroll_to(self, position):
        self._transcript.verticalScrollBar().setValue(position)

    def scroll_up(self, pixels):
        self.scroll_to(self.scrolled - pixels)

    def count_widgets(self):
        return sum(each.isWidgetType() for each in self._transcript.viewport().children())

    def count_views(self):
        """How many views of messages have been made, with those that are kept in stock."""
        return len(self._transcript.findChildren(MessageView))

    def count_visible_views(self):
        return len(controls.shown(self._transcript, MessageView))


class ShownMessage:
    """One message on the screen. Positions are in pixels, from the top of the conversation area."""

    def __init__(self, user, view):
        self._user, self._view, self._body = user, view, view.body

    @property
    def id(self):
        return self._view.state.message.id

    @property
    def text(self):
        return self._body.toPlainText()

    @property
    def reasoning(self):
        """The reasoning if it is unfolded, or else None."""
        texts = controls.shown(self._view, QTextEdit)
        found = (each.toPlainText() for each in texts if controls.is_named(each, "Reasoning"))
        return next(found, None)

    @property
    def progress(self):
        """How far the bar under a task has come, from 0 to 1."""
        (bar,) = controls.shown(self._view, QProgressBar)
        return bar.value() / bar.maximum()

    @property
    def text_size(self):
        return self._body.document().defaultFont().pointSizeF()

    @property
    def top(self):
        return self._view.y()

    @property
    def bottom(self):
        return self._view.y() + self._view.height()

    @property
    def starts_at_the_right(self):
        body = self._body
        return start_of_line(body, body.document().firstBlock()) > body.viewport().width() * 0.9

    @property
    def ends_at_the_left(self):
        """Whether its last paragraph begins at the left edge."""
        return start_of_line(self._body, self._body.document().lastBlock()) < 5

    def room_under(self, button):
        view = self._view
        found = self._user.buttons(button, view)
        return view.height() - max(each.mapTo(view, each.rect().bottomLeft()).y() for each in found)

    def focus(self):
        """Puts the keyboard's focus at the start of its text."""
        self._body.moveCursor(QTextCursor.MoveOperation.Start)
        self._body.setFocus()

    def click_words(self, words):
        """Clicks the words where they last stand."""
        body = self._body
        cursor = body.textCursor()
        cursor.setPosition(body.document().toRawText().replace("\u00a0", " ").rindex(words) + 2)
        controls.click(body.viewport(), body.cursorRect(cursor).center())

    def click_citation(self, words):
        self.click_words(words)
        self._user.document.wait_until_open()
