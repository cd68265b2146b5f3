"""The open chat: its messages as they are shown, and the records behind them."""

from dataclasses import dataclass
from itertools import groupby

from PySide6.QtGui import QContextMenuEvent, QFont, QTextCursor
from PySide6.QtWidgets import QApplication, QProgressBar, QTextEdit

from hearthside.ui.common.clipboard import BackgroundCopy
from hearthside.ui.transcript.message_view import MessageView
from hearthside.ui.transcript.view import Transcript
from ui.driver import controls
from ui.driver.part import Part


def start_of_line(view, block):
    """How far from the left a paragraph begins, in pixels."""
    return view.cursorRect(QTextCursor(block)).x()


@dataclass(frozen=True)
class Clipboard:
    text: str
    html: str

    @property
    def words(self):
        """To be compared with `Chat.shown_words`."""
        return _words(self.text)


def _words(text):
    # The apostrophe that guards a cell is not on the screen, and neither are word joiners.
    return [word.lstrip("'") for word in text.replace("\u2060", "").split()]


def _is_a_remark(look):
    return look.fontItalic() or look.fontWeight() > QFont.Weight.Normal.value


def _read(document, is_text_job):
    """Reads a document as a person does: with its list markers, and without what is struck out.

    Hearthside's own marks on a text job are left out, and a web link is read with its address.
    """
    lines, block = [], document.firstBlock()
    while block.isValid() and not (is_text_job and block.blockFormat().headingLevel()):
        line = ""
        if items := block.textList():
            number = items.itemText(block)
            line = f"{number} " if number[0].isdigit() else "- "
        units = block.text().encode("utf-16-le")
        for link, runs in groupby(block.textFormats(), lambda run: run.format.anchorHref()):
            label = ""
            for run in runs:
                text = units[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le")
                look = run.format
                if link.startswith("task:"):
                    label += "" if look.fontStrikeOut() else text.strip(" ")
                elif not (is_text_job and _is_a_remark(look)):
                    label += f"~~{text}~~" if look.fontStrikeOut() else text
            is_hidden = link and not (
                link.startswith(("task:", "cite:"))
                or link.split(":")[-1].lstrip("/") == label
                or link == label
            )
            line += f"{label} ({link})" if is_hidden else label
        lines.append(line)
        block = block.next()
    return "\n".join(lines)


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
        rows = groupby(self._transcript.views(), lambda view: view.state.message.id)
        return [ShownMessage(self._user, list(views)) for _, views in rows]

    def shown_words(self, message_id=None):
        """The words that the screen has for a message, or for the last. It scrolls to read them."""
        message_id = message_id or self.listed()[-1].id
        place, was_following = self.scrolled, self._transcript.following
        texts = {}

        def read_rows_in_sight():
            for view in self._transcript.views():
                message = view.state.message
                if message.id == message_id and view.row.at is not None:
                    is_text_job = bool(message.task) and message.task.kind == "rewrite"
                    texts[view.row.at] = _read(view.body.document(), is_text_job)
                    if len(texts) == len(view.row.segments):
                        return True
            return False

        if not read_rows_in_sight():
            self.scroll_to(0)
            while not read_rows_in_sight():
                assert self.scrolled < self.scroll_range, "some of it cannot be scrolled to"
                self.scroll_up(-self.height)
            self.scroll_to(self.scroll_range if was_following else place)
        return _words("\n".join(texts[at] for at in sorted(texts)))

    def take_clipboard(self):
        """Waits for any copy that is under way, and returns the clipboard, which it empties."""
        clipboard = QApplication.clipboard()
        controls.wait(lambda: not clipboard.findChildren(BackgroundCopy))
        data = clipboard.mimeData()
        held = Clipboard(data.text(), data.html()) if data else Clipboard("", "")
        # The screenless platform would otherwise free Python's data after Python has ended.
        clipboard.clear()
        return held

    def count_characters_laid_out(self):
        """How much text the conversation area's views hold, with those that are kept in stock."""
        views = self._transcript.findChildren(QTextEdit)
        return sum(view.document().characterCount() for view in views)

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

    def line_tops(self):
        """Where each paragraph of the rows in sight is, by its text."""
        tops = {}
        for view in self._transcript.views():
            block = view.body.document().firstBlock()
            while block.isValid():
                spot = view.body.cursorRect(QTextCursor(block)).topLeft()
                tops[block.text()] = view.y() + view.body.mapTo(view, spot).y()
                block = block.next()
        return tops

    def count_widgets(self):
        return sum(each.isWidgetType() for each in self._transcript.viewport().children())

    def count_views(self):
        """How many views of messages have been made, with those that are kept in stock."""
        return len(self._transcript.findChildren(MessageView))

    def count_visible_views(self):
        return len(controls.shown(self._transcript, MessageView))


class ShownMessage:
    """One message on the screen. Positions are in pixels, from the top of the conversation area."""

    def __init__(self, user, views):
        """A long message has a view for each of its rows in sight. Clicks go to the lowest."""
        self._user, self._views = user, views
        self._view, self._body = views[-1], views[-1].body

    @property
    def id(self):
        return self._view.state.message.id

    @property
    def text(self):
        return "\n".join(view.body.toPlainText() for view in self._views)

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
        return self._views[0].y()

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

    @property
    def scrolls_sideways(self):
        bar = self._body.horizontalScrollBar()
        return bar.isVisible() and bar.maximum() > 0

    @property
    def area(self):
        """To click a button within it."""
        return self._view

    def as_drawn(self, words):
        """Reads the words' characters from left to right, at each place where they stand."""
        document, found = self._body.document(), []
        cursor = document.find(words)
        while not cursor.isNull():
            layout = cursor.block().layout()
            start = cursor.selectionStart() - cursor.block().position()
            lefts = [
                layout.glyphRuns(start + at, 1)[0].positions()[0].x() for at in range(len(words))
            ]
            found.append("".join(letter for _, letter in sorted(zip(lefts, words, strict=True))))
            cursor = document.find(words, cursor)
        return found

    def room_under(self, button):
        view = self._view
        found = self._user.buttons(button, view)
        return view.height() - max(each.mapTo(view, each.rect().bottomLeft()).y() for each in found)

    def focus(self):
        """Puts the keyboard's focus at the start of its text."""
        self._body.moveCursor(QTextCursor.MoveOperation.Start)
        self._body.setFocus()

    def open_menu(self):
        """Opens the menu that the right mouse button gives on its text."""
        area = self._body.viewport()
        spot = area.rect().center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, area.mapToGlobal(spot))
        QApplication.sendEvent(area, event)

    def select(self, first, last):
        """Selects from the start of some words to the end of others, and takes the focus."""
        document = self._body.document()
        cursor = document.find(first)
        end = document.find(last, cursor.selectionStart()).selectionEnd()
        cursor.setPosition(cursor.selectionStart())
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        self._body.setFocus()
        self._body.setTextCursor(cursor)

    def click_words(self, words, row=-1):
        """Clicks the words where they last stand."""
        body = self._views[row].body
        cursor = body.textCursor()
        cursor.setPosition(body.document().toRawText().replace("\u00a0", " ").rindex(words) + 2)
        controls.click(body.viewport(), body.cursorRect(cursor).center())

    def click_citation(self, words):
        self.click_words(words)
        self._user.document.wait_until_open()
