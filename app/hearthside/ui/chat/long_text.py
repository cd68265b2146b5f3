"""Turns text that is too long for the message box into a document of the draft."""

from PySide6.QtCore import QObject

from hearthside.chat.session.chat_sessions import ChatSessions
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.ui.chat.composer import MessageBox
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.text_limits import around_selection, can_hold, plain_lines
from hearthside.ui.common.timers import make_timer

# A paste's words are counted on the window's thread. A file's are not.
_LONGEST_PASTE = 5_000_000
_TOPIC = "long text"


class LongTextController(QObject):
    """Keeps the message box within its limits, and tells the user where a long text went."""

    def __init__(self, sessions: ChatSessions, box: MessageBox, notices: Notices) -> None:
        super().__init__(box)
        self._sessions = sessions
        self._box = box
        self._notices = notices
        # The document that the notice on show is about.
        self._announced: Attachment | None = None
        # The box's text cannot be replaced while Qt is still in the middle of changing it.
        after_change = make_timer(self, 0, self.check_draft)
        box.textChanged.connect(after_change.start)
        box.long_text_pasted.connect(self._attach_paste)

    def check_draft(self) -> None:
        """Moves the draft's text into a document, if the box cannot hold it."""
        if not can_hold(self._sessions.shown.draft.text):
            self._announce(self.attach_draft())

    def attach_draft(self) -> Attachment | None:
        session = self._sessions.shown
        return session.imports.add_text_of(session.draft)

    def present(self) -> None:
        """Takes the notice away once its document has been sent or removed, or its chat left."""
        if self._announced not in self._sessions.shown.draft.attachments:
            self._notices.dismiss(_TOPIC)

    def _attach_paste(self, text: str) -> None:
        if len(text) > _LONGEST_PASTE:
            refusal = UserError(
                tr("That is too much to paste: the limit is {n:,} characters.", "", _LONGEST_PASTE),
                tr("Save the text as a file, then drop the file here."),
            )
            self._notices.alert("draft", refusal)
            return
        self._notices.dismiss("draft")
        session = self._sessions.shown
        before, after = around_selection(self._box.textCursor())
        self._announce(session.imports.add_paste(session.draft, before, plain_lines(text), after))

    def _announce(self, document: Attachment | None) -> None:
        self._announced = document
        if document is None:
            self._notices.inform("draft", tr("That text was only blank space, and was left out."))
            return
        text = tr(
            "That text is too long for the message box, so it was added as “{name}”.",
            name=document.name,
        )
        self._notices.inform(_TOPIC, text)
