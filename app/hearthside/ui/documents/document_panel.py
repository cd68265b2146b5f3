"""Shows a document beside the chat, open at the passage that a citation points to."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QImage
from PySide6.QtWidgets import QFrame, QStackedWidget

from hearthside.attachments.page_renderer import PageRenderer, ViewedDocument
from hearthside.common.errors import PasswordError, UserError
from hearthside.common.i18n import tr
from hearthside.documents.document import Picture
from hearthside.domain.documents import Source
from hearthside.domain.locations import Page, page_number
from hearthside.domain.parts import Part
from hearthside.folder_index.library import FileState
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import Button, ElidedLabel, column, label, row
from hearthside.ui.documents.page_picture import PagePicture
from hearthside.ui.documents.page_text import PageText
from hearthside.ui.documents.paging import cut_long_parts, pages_of

_PICTURE_WIDTH = 1400
_QUOTE_CHARACTERS = 280
_STATES = {
    "changed": tr("This file has changed since. These are the words that were quoted."),
    "gone": tr("This file is no longer in its folder. These are the words that were quoted."),
    "forgotten": tr("Its folder is not remembered here. These are the words that were quoted."),
    "out of reach": tr("Its folder is out of reach, so this is the file as it was last read."),
}


class DocumentPanel(QFrame):
    closed = Signal()

    def __init__(self, viewer: PageRenderer, bridge: Bridge) -> None:
        super().__init__()
        self._viewer, self._bridge = viewer, bridge
        self._id = ""
        self._parts: Sequence[Part] = ()
        self._cited: Sequence[Source] = ()
        # Runs of parts, each a page or a stretch of text, and which of them is on show.
        self._pages: list[range] = []
        self._at = 0
        self._has_pictures = self._wants_picture = False
        # Tells the latest request's answer from a late one.
        self._request = object()
        self.picture, self.text = PagePicture(), PageText()
        self.title, self.place = ElidedLabel("strong"), label(look="muted")
        self.remark = label(look="quote", wrap=True)
        self.remark.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._previous = Button(
            "", lambda: self._turn(-1), icon="left", look="quiet", name=tr("Previous page")
        )
        self._next = Button(
            "", lambda: self._turn(1), icon="right", look="quiet", name=tr("Next page")
        )
        self._switch = Button("", self._switch_view, look="quiet")
        self._notices = Notices()
        self._place_on_disk: Path | None = None
        self._reveal = Button(
            "", self._show_in_folder, icon="folder", look="quiet", name=tr("Open its folder")
        )
        self._reveal.hide()
        close = Button(
            "", self.closed.emit, icon="close", look="quiet", name=tr("Close the document (Esc)")
        )
        self._views = QStackedWidget()
        self._views.addWidget(self.text)
        self._views.addWidget(self.picture)
        head = row(
            self.title,
            self._previous,
            self.place,
            self._next,
            self._switch,
            self._reveal,
            close,
            spacing=2,
            margins=(12, 8, 8, 14),
        )
        head.setStretch(0, 1)
        self.setProperty("look", "meters")
        self.setMinimumWidth(300)
        layout = column(
            head,
            row(self._notices, margins=(0, 12, 4, 12)),
            row(self.remark, margins=(0, 12, 8, 12)),
            self._views,
            spacing=0,
            margins=(0, 0, 0, 1),
        )
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def open(self, document_id: str, cited: Sequence[Source] = ()) -> None:
        request = self._request = object()

        def show(viewed: ViewedDocument) -> None:
            if request is self._request:
                self._id = document_id
                self._parts, self._cited = cut_long_parts(viewed.document.parts, viewed.cited)
                self._show_state(viewed.now)
                self._has_pictures = self._wants_picture = viewed.has_pictures
                self._pages = pages_of(self._parts)
                part = self._cited[0].part if self._cited else 0
                self._at = next(at for at, page in enumerate(self._pages) if part in page)
                self.title.setText(viewed.document.name)
                self._show_page()

        self._bridge.when_done(self._viewer.document(document_id, cited), show)

    def clear_document(self) -> None:
        self._request = object()
        self._viewer.rest()
        self._parts = self._cited = ()
        self._say("")
        self._show_state(None)
        self.title.clear()
        self.text.present((), range(0), ())
        self.picture.present(QImage())

    def _show_state(self, now: FileState | None) -> None:
        """Says how a folder's file stands, and offers the way to it."""
        self._notices.dismiss("state")
        self._place_on_disk = now.path if now else None
        self._reveal.setVisible(self._place_on_disk is not None)
        if now and now.state in _STATES:
            latest = now.attachment if now.state == "changed" else None
            actions = [(tr("See it now"), partial(self.open, latest.id))] if latest else []
            self._notices.inform("state", _STATES[now.state], actions)

    def _show_in_folder(self) -> None:
        # Not the file itself, which could be a script that opening would run.
        assert self._place_on_disk
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._place_on_disk.parent))

    def _turn(self, direction: int) -> None:
        self._at += direction
        self._show_page()

    def _switch_view(self) -> None:
        self._wants_picture = not self._wants_picture
        self._show_page()

    def _show_page(self, remark: str = "") -> None:
        shown, self._request = self._pages[self._at], object()
        number = page_number(self._parts[shown.start].location)
        self.place.setText(
            Page(number).label
            if number
            else tr("{at} of {count}", at=self._at + 1, count=len(self._pages))
        )
        for part in (self._previous, self.place, self._next):
            part.setVisible(len(self._pages) > 1)
        self._previous.setEnabled(self._at > 0)
        self._next.setEnabled(self._at < len(self._pages) - 1)
        self._switch.setVisible(self._has_pictures)
        self._switch.present(tr("Show text") if self._wants_picture else tr("Show page"))
        quotes = [source.quote for source in self._cited if source.part in shown]
        if number and self._wants_picture:
            # A page in a side panel is small print, so the passage is repeated above it.
            words = " … ".join(" ".join(quote.split()) for quote in quotes)
            is_long = len(words) > _QUOTE_CHARACTERS
            self._say(words and f"“{words[:_QUOTE_CHARACTERS]}{'…' if is_long else ''}”")
            self._views.setCurrentWidget(self.picture)
            self.picture.present(QImage())
            self._fetch(number, quotes, ocr=False)
        else:
            if number and not self._has_pictures:
                remark = tr("This chat has no picture of the page, so its text is shown.")
            self._say(remark)
            self._views.setCurrentWidget(self.text)
            self.text.present(self._parts, shown, self._cited)

    def _fetch(self, number: int, quotes: Sequence[str], ocr: bool) -> None:
        request = self._request

        def show(picture: Picture | UserError | None) -> None:
            if request is not self._request or picture is None:
                return
            if isinstance(picture, Picture):
                self.picture.present(QImage.fromData(picture.png), picture.boxes)
                if quotes and not picture.boxes and not ocr:
                    self._fetch(number, quotes, ocr=True)
            elif not ocr:
                self._wants_picture = False
                self._show_page(_why_not_drawn(picture))

        self._bridge.when_done(
            self._viewer.picture(self._id, number, _PICTURE_WIDTH, quotes, ocr), show
        )

    def _say(self, text: str) -> None:
        self.remark.setText(text.strip())
        self.remark.setVisible(bool(text))


def _why_not_drawn(error: UserError) -> str:
    if isinstance(error, PasswordError):
        return tr("The page could not be drawn, so its text is shown. Its password is not kept.")
    return tr("The page could not be drawn, so its text is shown.")
