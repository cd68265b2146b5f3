"""The area beside the chat, which shows either the meters or a document."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from hearthside.attachments.page_renderer import PageRenderer
from hearthside.domain.documents import Source
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.widgets import frame, row
from hearthside.ui.meters.panel import MeterPanel

if TYPE_CHECKING:
    from hearthside.ui.documents.document_panel import DocumentPanel

_DOCUMENT_SHARE = 0.48
_ROOM_FOR_METERS = 700


class SidePanel(QObject):
    """Switches the area beside the chat between the meters and an open document."""

    # A document has been opened or closed.
    toggled = Signal()

    def __init__(self, meters: MeterPanel, viewer: PageRenderer, bridge: Bridge) -> None:
        super().__init__(meters)
        self._meters = meters
        self._viewer = viewer
        self._bridge = bridge
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=4)
        self._has_room = True
        # Built when first needed, so that it does not slow the window's start.
        self.document: DocumentPanel | None = None

    @property
    def shows_document(self) -> bool:
        return self.document is not None and not self.document.isHidden()

    def beside(self, chat: QWidget) -> QWidget:
        """Returns a widget that holds `chat` with this panel at its side."""
        self._splitter.addWidget(chat)
        return frame("", row(self._splitter, self._meters, spacing=0))

    def open_document(self, document_id: str, cited: Sequence[Source]) -> None:
        was_shown = self.shows_document
        if self.document is None:
            from hearthside.ui.documents.document_panel import DocumentPanel

            self.document = DocumentPanel(self._viewer, self._bridge)
            self.document.closed.connect(self.close_document)
            self._splitter.addWidget(self.document)
        if not was_shown:
            self._meters.hide()
            self.document.show()
            self.toggled.emit()
            self._splitter.setSizes(
                [round(1e4 * (1 - _DOCUMENT_SHARE)), round(1e4 * _DOCUMENT_SHARE)]
            )
        self.document.open(document_id, cited)

    def close_document(self) -> None:
        if self.document and self.shows_document:
            self.document.hide()
            self.document.clear_document()
            self._meters.setVisible(self._has_room)
            self.toggled.emit()

    def fit(self, width: int) -> None:
        """Hides the meters if `width`, which they share with the chat, is too narrow."""
        self._has_room = width >= _ROOM_FOR_METERS
        self._meters.setVisible(self._has_room and not self.shows_document)
