"""Under a text job: how far it has come, what was kept as it was, and proofreading's choices."""

from PySide6.QtWidgets import QFrame

from hearthside.chat import rendering
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Rewrite
from hearthside.features.rewrite.changes import count_changes
from hearthside.ui.common.widgets import Button, ProgressBar, column, label, row
from hearthside.ui.transcript.message_state import MessageActions, MessageState


class RewriteBar(QFrame):
    def __init__(self, actions: MessageActions) -> None:
        super().__init__()
        self.setProperty("look", "progress")
        self._message, self._changes = Message("", None, "assistant", ""), 0
        self.status, self.hint = label(look="strong", wrap=True), label(look="small", wrap=True)
        self._done = ProgressBar(tr("Share of the text done"))
        self._accept, self._reject, self._resume, self._stop = buttons = [
            Button(text, action, icon=icon, look="quiet")
            for text, icon, action in (
                (tr("Accept all"), "check", lambda: actions.reject_changes(self._message, ())),
                (
                    tr("Reject all"),
                    "close",
                    lambda: actions.reject_changes(self._message, range(self._changes)),
                ),
                (tr("Resume"), "continue", lambda: actions.resume(self._message)),
                (tr("Stop"), "stop", lambda: actions.stop_writing(self._message)),
            )
        ]
        top = row(column(self.status, self.hint, spacing=2), *buttons, spacing=2)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._done, spacing=8, margins=(10, 12)))

    def present(self, entry: MessageState) -> None:
        message, news = entry.message, entry.progress
        self._message, rewrite = message, message.rewrite
        assert rewrite
        is_done, self._changes = message.finish == "stop", count_changes(rewrite)
        may_choose = bool(self._changes) and not entry.is_live
        self._stop.setVisible(entry.is_live)
        self._resume.setVisible(not (entry.is_live or is_done or entry.error))
        for button, would_change in (
            (self._accept, bool(rewrite.rejected)),
            (self._reject, len(rewrite.rejected) < self._changes),
        ):
            button.setVisible(may_choose)
            button.setEnabled(would_change)
        self._done.show_fraction(None if is_done else rendering.share_done(rewrite))
        if news:
            self.status.setText(rendering.progress(message, news.seconds_left, news.is_measured))
        elif entry.is_live:
            self.status.setText(tr("Getting ready…"))
        elif is_done:
            self.status.setText(self._outcome(rewrite))
        else:
            ending = tr("Stopped") if message.finish == "cancelled" else tr("Interrupted")
            self.status.setText(
                tr(
                    "{ending} at {share_done:.0%}",
                    ending=ending,
                    share_done=rendering.share_done(rewrite),
                )
            )
        self.hint.setText(tr("Click a change to reject it, and again to accept it.") * may_choose)
        self.hint.setVisible(may_choose)

    def _outcome(self, rewrite: Rewrite) -> str:
        parts = []
        if rewrite.task == "proofread" and self._changes:
            accepted = self._changes - len(rewrite.rejected)
            parts.append(
                tr(
                    "{accepted:,} of {changes} accepted",
                    accepted=accepted,
                    changes=formatting.counted(self._changes, "change"),
                )
            )
        elif rewrite.task == "proofread":
            parts.append(tr("The model found nothing to change"))
        if kept := sum(bool(piece.fault) for piece in rewrite.pieces):
            parts.append(
                tr("{paragraphs} to check", paragraphs=formatting.counted(kept, "marked paragraph"))
            )
        return " · ".join(parts) or tr("Every paragraph is done")
