"""Puts messages, and parts of them, on the clipboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from hearthside.chat import rendering
from hearthside.chat.export.html import as_pasted_html
from hearthside.chat.export.plain import as_plain
from hearthside.chat.export.text import message_as_plain
from hearthside.chat.markdown import Block, parse
from hearthside.chat.page_builder import Page
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.timers import make_timer
from hearthside.ui.common.widgets import Button

# Converting more characters than this would hold up the window.
_MOST_CONVERTED_AT_ONCE = 40_000
_TICK_MS = 1500
_PLACEHOLDER = tr("Hearthside was still copying. Paste again in a moment.")


@dataclass(frozen=True)
class Copied:
    """What a copy holds: plain text and, for Word and Outlook, perhaps HTML."""

    text: str
    html: str = ""

    def as_mime_data(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.text)
        if self.html:
            data.setHtml(self.html)
        return data


@dataclass(frozen=True)
class Copyable:
    """Something that can be copied. Any thread may call `convert`, which reads `characters`."""

    convert: Callable[[], Copied]
    characters: int = 0


def copied_blocks(blocks: Sequence[Block]) -> Copied:
    return Copied(as_plain(blocks), as_pasted_html(blocks))


def copyable_message(message: Message) -> Copyable:
    def convert() -> Copied:
        if message.role == "user":
            return Copied(message_as_plain(message))
        blocks = parse(rendering.render(rendering.for_sending(message), Page(markdown=True)).text)
        return Copied(message_as_plain(message), as_pasted_html(blocks))

    return Copyable(convert, len(message.text) if message.role == "assistant" else 0)


def copy(source: Copyable, then: Callable[[], object] = lambda: None) -> None:
    """Puts `source` on the clipboard, and calls `then`. A long one takes a moment."""
    if source.characters > _MOST_CONVERTED_AT_ONCE:
        BackgroundCopy(source, then)
    else:
        _put(source.convert())
        then()


def _put(copied: Copied) -> None:
    if copied.html:
        QApplication.clipboard().setMimeData(copied.as_mime_data())
    else:
        QApplication.clipboard().setText(copied.text)


class BackgroundCopy(QObject):
    """Copies a long text once it is converted, unless something else has been copied by then."""

    is_wanted: bool

    def __init__(self, source: Copyable, then: Callable[[], object]) -> None:
        clipboard = QApplication.clipboard()
        super().__init__(clipboard)
        for earlier in clipboard.findChildren(BackgroundCopy):
            earlier.is_wanted = False
        self.is_wanted = True
        self._then = then
        # A paste that comes too soon must not give what was copied before, which some desktops
        # put back on an empty clipboard.
        clipboard.setText(_PLACEHOLDER)
        self._bridge = Bridge()
        self._bridge.failed.connect(self._fail)
        self._bridge.on_own_thread(source.convert, self._finish, self)

    def _finish(self, copied: Copied) -> None:
        if self.is_wanted and QApplication.clipboard().text() == _PLACEHOLDER:
            _put(copied)
        self.deleteLater()
        self._then()

    def _fail(self, error: BaseException) -> None:
        self.deleteLater()
        self._then()
        raise error


class CopyButton(Button):
    """Copies what `source` gives at the time of the click, and shows a tick for a moment."""

    def __init__(self, source: Callable[[], Copyable], name: str) -> None:
        super().__init__(tr("Copy"), icon="copy", look="quiet", name=name)
        self._source = source
        self._tick_timer = make_timer(
            self, _TICK_MS, lambda: self.present(tr("Copy"), "copy", name)
        )
        self.clicked.connect(self._copy)

    def _copy(self) -> None:
        self._tick_timer.stop()
        self.present(tr("Copy"), "clock", tr("Copying…"))
        copy(self._source(), self._show_tick)

    def _show_tick(self) -> None:
        if isValid(self):
            self.present(tr("Copy"), "check", tr("Copied"))
            self._tick_timer.start()
