"""The page of the open chat: it puts the parts together, and draws the session on show."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from hearthside.app.application import Application
from hearthside.chat.cited_files import changes_to_cited_files, cited_files
from hearthside.chat.events import DecodeProgress, Finished, Notice, TaskProgress
from hearthside.chat.rendering import spoken
from hearthside.chat.session.events import (
    BranchChanged,
    DraftReplaced,
    ImportsChanged,
    InstructionsChanged,
    ReplyStarted,
    SessionEvent,
    TaskUpdated,
    TitleChanged,
    TranscriptCorrected,
)
from hearthside.chat.session.session import ChatSession
from hearthside.chat.tasks.task import task_of
from hearthside.common.errors import ModelError, UserError
from hearthside.common.i18n import tr
from hearthside.domain.ids import is_private
from hearthside.domain.messages import Message
from hearthside.runtime import office_server
from hearthside.runtime.events import Event, Failed, FinalEvent
from hearthside.ui.chat.attachments import AttachmentController
from hearthside.ui.chat.composer import Composer
from hearthside.ui.chat.dictation import DictationController
from hearthside.ui.chat.draft_controller import DraftController
from hearthside.ui.chat.folder_files import FolderFiles
from hearthside.ui.chat.header import ChatHeader
from hearthside.ui.chat.long_text import LongTextController
from hearthside.ui.chat.message_actions import ChatActions
from hearthside.ui.chat.reply_starter import ReplyStarter
from hearthside.ui.chat.side_panel import SidePanel
from hearthside.ui.chat.welcome import Welcome
from hearthside.ui.common.accessibility import announce
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.message_state import message_states
from hearthside.ui.common.notices import Action, Notices, explain
from hearthside.ui.common.widgets import (
    COLUMN_WIDTH,
    ElidedLabel,
    centred,
    column,
    frame,
    label,
    row,
)
from hearthside.ui.inspector.controller import Inspector
from hearthside.ui.meters.controller import MeterController
from hearthside.ui.meters.panel import MeterPanel
from hearthside.ui.models.active_model import ActiveModel
from hearthside.ui.tasks.rewrite_actions import RewriteActions
from hearthside.ui.tasks.rows_viewer import RowsViewer
from hearthside.ui.transcript.view import Transcript

_PRIVATE = tr("Private chat: it is never saved, and is gone when you close Hearthside.")


class ChatPage(QWidget):
    """The open chat: its header, transcript, notices, composer and side panel."""

    # Carries the id of the chat to open.
    open_requested = Signal(str)
    settings_requested = Signal()
    # Carries the host that text is being sent to, or "" if it stays on this computer.
    server_changed = Signal(str)

    def __init__(self, application: Application, bridge: Bridge, font: QFont) -> None:
        super().__init__()
        sessions = self._sessions = application.sessions
        self._remembered, self._bridge = application.remembered, bridge
        self.sends_away = False
        notices = self.notices = Notices()
        composer = self.composer = Composer(font)
        self.header = ChatHeader(application)
        self.welcome = Welcome()
        self.meters = MeterPanel()
        self.exporter = Exporter(self, bridge, notices)
        self.side = SidePanel(self.meters, application, bridge, self.exporter)
        self.model = ActiveModel(application, bridge, notices)
        self.meter_controller = MeterController(application, bridge, self.meters, self.model)
        self.starter = ReplyStarter(application, self.model, notices)
        self.long_text = LongTextController(sessions, composer.box, notices)
        self.draft = DraftController(
            sessions, composer, self.long_text, self.starter, self.meter_controller, notices
        )
        self.attachments = AttachmentController(sessions, composer, self.starter, notices)
        self.dictation = DictationController(application, bridge, composer, notices)
        self.inspector = Inspector(application, bridge, self.model, notices, composer.box)
        self.rewrites = RewriteActions(application, bridge, self)
        self.message_actions = ChatActions(
            sessions,
            self.starter,
            self.draft,
            self.model,
            self.exporter,
            application.documents,
            self.inspector,
            self.rewrites,
            self.side,
            RowsViewer(self, application.documents, bridge, self.exporter, notices),
            self.settings_requested.emit,
            FolderFiles(application, bridge, self.starter, notices).add,
        )
        self.transcript = Transcript(self.message_actions, font)
        self._lay_out()
        self._connect()
        self.offer_text_jobs()
        self._show_where_text_goes()

    @property
    def session(self) -> ChatSession:
        return self._sessions.shown

    def show_session(self, session: ChatSession) -> None:
        if session.id != self.session.id:
            self.side.close_document()
            self.dictation.finish()
            self.notices.dismiss("exported")
        self._sessions.show(session)
        self._private.setVisible(is_private(session.id))
        self.draft.present(is_another_chat=True)
        self._show_files()
        self.meter_controller.watch()
        self._start_afresh()
        self.check_cited_files()

    def offer_text_jobs(self) -> None:
        """Lists the text jobs and saved prompts as buttons on the welcome screen."""
        self.welcome.offer(self.rewrites.actions())

    def show_folders(self) -> None:
        self.header.folders.refresh()
        self.welcome.invite([each.name for each in self.session.folders], not self.sends_away)

    def check_cited_files(self) -> None:
        """Says so if a folder's file has changed since the chat on show quoted it."""
        session, path = self.session, self.session.conversation.path()

        def tell(news: str | UserError) -> None:
            if session is self.session and isinstance(news, str):
                self.notices.dismiss("cited")
                if news:
                    self.notices.inform("cited", news)

        if cited_files(path):
            check = partial(changes_to_cited_files, path, self._remembered)
            self._bridge.attempt(check, tell, self, may_hang=True)

    def escape(self) -> None:
        """Esc ends a dictation, closes the document, cancels the edit, or stops."""
        if self.dictation.is_listening:
            self.dictation.finish()
        elif self.side.shows_document:
            self.side.close_document()
        elif self.session.draft.edit_of and not self.session.is_busy:
            self.draft.cancel_edit()
        else:
            self.session.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.fit(self.width())

    def _on_event(self, session: ChatSession, event: SessionEvent) -> None:
        if isinstance(event, Failed):
            self._on_failure(session, event)
        if isinstance(event, FinalEvent):
            self._show_where_text_goes()
        if session is not self.session:
            return
        self.meter_controller.on_session_event(event)
        match event:
            case ReplyStarted():
                self._start_afresh()
            case DraftReplaced():
                self.draft.present()
                self._show_files()
            case ImportsChanged():
                self._show_files()
            case TitleChanged() | InstructionsChanged():
                self.header.present()
            case Finished(message=reply):
                self._show_messages()
                self._on_finished(reply)
            case BranchChanged() | TaskUpdated() | TranscriptCorrected() | Failed():
                self._show_messages()
            case Notice(text=text):
                self.notices.inform("reply", text)
            case TaskProgress(message=reply):
                self.transcript.update_live(reply, progress=event)
            case DecodeProgress(message=reply):
                self.transcript.update_live(reply, status="")
            case Event() if session.is_busy:
                last = self.transcript.states[-1].message
                self.transcript.update_live(last, status=self.meter_controller.waiting_text)

    def _on_finished(self, reply: Message) -> None:
        announce(self.transcript, spoken(reply))
        is_last = reply.id == self.session.conversation.chat.leaf_id
        if not (task_of(reply) and reply.model):
            self.notices.dismiss("draft")
        elif self.transcript.following and is_last and reply.finish == "stop":
            self.transcript.show_last_question()

    def _on_failure(self, session: ChatSession, failure: Failed) -> None:
        error = failure.error
        is_shown = session is self.session
        if failure.message and failure.message.id in session.errors:
            announce(self.transcript, " ".join(explain(error)))
            if isinstance(error, ModelError) and is_shown:
                self.notices.dismiss("model")  # The reply's own card says the same.
        elif is_shown:
            self._show_refusal(error)
        else:
            title = session.conversation.chat.title
            text = tr("Your message in “{title}” was too long to send.", title=title)
            show: Action = (tr("Open that chat"), partial(self.open_requested.emit, session.id))
            self.notices.inform("reply", text, [show])

    def _show_refusal(self, error: Exception) -> None:
        as_document: Action = (tr("Add it as a document"), self.long_text.attach_draft)
        offers = [as_document] if self.session.draft.text.strip() else []
        self.notices.alert("draft", error, [*offers, *self.message_actions.remedies(error)])

    def _show_files(self) -> None:
        self.attachments.present()
        self.side.follow_transcripts()
        self.long_text.present()
        self.show_folders()

    def _start_afresh(self) -> None:
        """Clears the notices about the last message, and goes to the end of the chat."""
        for topic in ("draft", "reply", "cited"):
            self.notices.dismiss(topic)
        self.transcript.following = True
        self._show_messages()

    def _show_messages(self) -> None:
        meters = self.meter_controller
        states = message_states(self.session, meters.memory_from, meters.waiting_text)
        self._pages.setCurrentWidget(self.transcript if states else self.welcome)
        self.transcript.set_states(states)
        self.composer.set_busy(self.session.is_busy)
        self.header.present()

    def _show_where_text_goes(self) -> None:
        """Warns of the chosen office server, or of one that earlier work is still using."""
        chosen = self.model.model.server if self.model.model else None
        server = chosen or next(iter(self._sessions.servers_in_use()), None)
        self._server_warning.setText(office_server.warning(server) if server else "")
        self._server_warning.setVisible(server is not None)
        self.meters.gauge.is_estimated = chosen is not None
        self.sends_away = server is not None
        self.show_folders()
        self.server_changed.emit(server.host if server else "")

    def _connect(self) -> None:
        self._sessions.subscribe(self._on_event)
        self.composer.box.page_requested.connect(self.transcript.turn_page)
        self.composer.stop_requested.connect(lambda: self.session.stop())
        self.composer.file_opened.connect(lambda file: self.side.open_document(file.id, ()))
        self.composer.file_menu_requested.connect(self.message_actions.open_file_menu)
        self.draft.refused.connect(self._show_refusal)
        self.header.folders.switched.connect(self.show_folders)
        self.welcome.suggested.connect(self.draft.begin_with)
        self.welcome.summary_requested.connect(lambda: self.attachments.choose(summarize=True))
        self.welcome.prompts_requested.connect(self.rewrites.edit_prompts)
        self.rewrites.requested.connect(self.starter.send)
        self.rewrites.draft_prepared.connect(self.draft.send_prepared)
        self.rewrites.prompts_changed.connect(self.offer_text_jobs)
        self.meters.gauge.tokens_requested.connect(self.inspector.show_draft)
        self.meter_controller.memory_moved.connect(self._show_messages)
        self.model.changed.connect(self._show_where_text_goes)

    def _lay_out(self) -> None:
        self.header.add(self.side.meter_line)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.transcript)
        self._private = label(_PRIVATE, "private", wrap=True)
        self._server_warning = label(look="away", wrap=True)
        caution = ElidedLabel("small")
        caution.setText(tr("Models make mistakes. Check anything that matters."))
        caution.setAlignment(Qt.AlignmentFlag.AlignCenter)
        foot = centred(
            column(self.notices, self._private, self._server_warning, self.composer, caution),
            COLUMN_WIDTH + 16,
        )
        foot.setContentsMargins(16, 6, 16, 8)
        middle = column(self.header, self._pages, foot, spacing=0)
        middle.setStretch(1, 1)
        self.setLayout(row(self.side.beside(frame("", middle))))
