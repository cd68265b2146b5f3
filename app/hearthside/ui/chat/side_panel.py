"""The area beside the chat, which shows the meters, a document or a recording's transcript."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from hearthside.app.application import Application
from hearthside.attachments.document_cache import attachments_in
from hearthside.domain.documents import Attachment, Source
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.widgets import frame, row
from hearthside.ui.meters.line import MeterLine
from hearthside.ui.meters.panel import MeterPanel

if TYPE_CHECKING:
    from hearthside.ui.documents.document_panel import DocumentPanel
    from hearthside.ui.recordings.panel import RecordingPanel

_DOCUMENT_SHARE = 0.48
_ROOM_FOR_METERS = 700


class SidePanel(QObject):
    """Switches the area beside the chat between the meters and an open document."""

    # A document has been opened or closed.
    toggled = Signal()

    def __init__(
        self, meters: MeterPanel, application: Application, bridge: Bridge, exporter: Exporter
    ) -> None:
        super().__init__(meters)
        self._meters = meters
        self._application, self._exporter = application, exporter
        self._bridge = bridge
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=4)
        self._has_room = True
        self.meter_line = MeterLine(meters.speed, meters.gauge, lambda: self._fold(False))
        meters.fold.clicked.connect(lambda: self._fold(True))
        # Built when first needed, so that they do not slow the window's start.
        self.document: DocumentPanel | None = None
        self.recording: RecordingPanel | None = None
        self._open: DocumentPanel | RecordingPanel | None = None
        # The recordings that have opened by themselves. One that the user closes stays closed.
        self._followed: set[str] = set()

    @property
    def shows_document(self) -> bool:
        return self._open is not None

    def beside(self, chat: QWidget) -> QWidget:
        """Returns a widget that holds `chat` with this panel at its side."""
        self._splitter.addWidget(chat)
        return frame("", row(self._splitter, self._meters, spacing=0))

    def open_document(self, document_id: str, cited: Sequence[Source]) -> None:
        if (attachment := self._attachment(document_id)) and attachment.is_recording:
            self._show(self._recording_panel())
            self._recording_panel().open(self._application.sessions.shown, document_id, cited)
        else:
            self._show(self._document_panel())
            self._document_panel().open(document_id, cited)

    def follow_transcripts(self) -> None:
        """Shows a transcript as it grows. Left alone, it gives way to the meters at the end."""
        session, panel = self._application.sessions.shown, self.recording
        if panel and panel is self._open:
            shown = self._attachment(panel.attachment_id)
            if not (shown and (shown.is_unfinished or panel.is_in_use)):
                self.close_document()
        for transcript in session.imports.growing:
            if transcript.id not in self._followed and not self._open:
                self._followed.add(transcript.id)
                self.open_document(transcript.id, ())
                self._recording_panel().is_in_use = False
            if self.recording and self.recording.attachment_id == transcript.id:
                self.recording.present(transcript)
        self._followed &= {each.id for each in session.imports.growing}

    def close_document(self) -> None:
        if panel := self._open:
            self._open = None
            panel.hide()
            panel.clear_document()
            self._place_meters()
            self.toggled.emit()

    def _attachment(self, attachment_id: str) -> Attachment | None:
        session = self._application.sessions.shown
        files = (*attachments_in(session.conversation.path()), *session.draft.attachments)
        return next((each for each in files if each.id == attachment_id), None)

    def _document_panel(self) -> "DocumentPanel":
        from hearthside.ui.documents.document_panel import DocumentPanel

        if self.document is None:
            self.document = DocumentPanel(self._application.page_renderer, self._bridge)
            self.document.closed.connect(self.close_document)
        return self.document

    def _recording_panel(self) -> "RecordingPanel":
        from hearthside.ui.recordings.panel import RecordingPanel

        if self.recording is None:
            transcripts = self._application.documents.transcripts
            self.recording = RecordingPanel(transcripts, self._bridge, self._exporter)
            self.recording.closed.connect(self.close_document)
        return self.recording

    def _show(self, panel: "DocumentPanel | RecordingPanel") -> None:
        if panel is self._open:
            return
        self.close_document()
        self._open = panel
        self._splitter.insertWidget(1, panel)
        self._place_meters()
        panel.show()
        self.toggled.emit()
        self._splitter.setSizes([round(1e4 * (1 - _DOCUMENT_SHARE)), round(1e4 * _DOCUMENT_SHARE)])

    def fit(self, width: int) -> None:
        """Folds the meters if `width`, which they share with the chat, is too narrow."""
        self._has_room = width >= _ROOM_FOR_METERS
        self._place_meters()

    def _fold(self, is_folded: bool) -> None:
        self._application.change_settings(meters_folded=is_folded)
        self._place_meters()

    def _place_meters(self) -> None:
        could_show = self._has_room and not self.shows_document
        is_shown = could_show and not self._application.settings.meters_folded
        self._meters.setVisible(is_shown)
        self.meter_line.setVisible(not is_shown)
        self.meter_line.unfold.setVisible(could_show)
