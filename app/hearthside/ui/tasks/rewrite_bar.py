"""The bar under a text job, with proofreading's choices and what was kept as it was."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtWidgets import QLayout

from hearthside.common.i18n import tr
from hearthside.features.rewrite.task import Rewrite
from hearthside.ui.common.flow_layout import Flow
from hearthside.ui.common.message_state import MessageState
from hearthside.ui.common.widgets import Button, column, frame, label, row
from hearthside.ui.tasks.task_bar import TaskBar


class RewriteBar(TaskBar[Rewrite]):
    """Shows a text job's progress, with buttons to accept or reject all of its changes."""

    def present(self, state: MessageState) -> None:
        super().present(state)
        changes = self._task.count_changes()
        rejected = len(self._task.rejected)
        may_choose = bool(changes) and not state.is_live
        for part in (self._accept_all, self._reject_all, self._hint):
            part.setVisible(may_choose)
        self._accept_all.setEnabled(rejected > 0)
        self._reject_all.setEnabled(rejected < changes)
        is_savable = self._is_done and bool(self._task.own_suffix)
        self._saving.setVisible(is_savable)
        self._caution.setText(self._task.caution)
        self._caution.setVisible(self._is_done and bool(self._task.caution))
        self._save_tracked.setVisible(self._task.may_track)
        caption = tr("Save clean…") if self._task.may_track else tr("Save in its own layout…")
        self._save_clean.present(caption, "")

    def follow_link(self, number: int) -> None:
        """Rejects the change that was clicked, or accepts it again."""
        if not self._state.is_live:
            self._reject({*self._task.rejected} ^ {number})

    def _reject(self, numbers: Iterable[int]) -> None:
        self._actions.update_task(self._reply, replace(self._task, rejected=tuple(sorted(numbers))))

    def _build_layout(self) -> QLayout:
        self._hint = label(
            tr("Click a change to reject it, and again to accept it."), "small", wrap=True
        )
        self._accept_all = Button(
            tr("Accept all"), lambda: self._reject(()), icon="check", look="quiet"
        )
        self._reject_all = Button(
            tr("Reject all"),
            lambda: self._reject(range(self._task.count_changes())),
            icon="close",
            look="quiet",
        )
        buttons = (self._accept_all, self._reject_all, self._resume, self._stop)
        top = row(column(self.status, self._hint, spacing=2), *buttons, spacing=2)
        top.setStretch(0, 1)
        self._save_tracked = Button(
            tr("Save with tracked changes…"),
            lambda: self._actions.save_reply(self._reply),
            look="chip",
        )
        self._save_clean = Button(
            "", lambda: self._actions.save_reply(self._reply, is_tracked=False), look="chip"
        )
        self._saving = frame("", Flow(self._save_tracked, self._save_clean, is_centred=False))
        self._caution = label(wrap=True)
        return column(top, self._progress, self._caution, self._saving, spacing=8, margins=(10, 12))

    def _done_text(self) -> str:
        rewrite = self._task
        parts = []
        if changes := rewrite.count_changes():
            accepted = changes - len(rewrite.rejected)
            parts.append(
                tr("{accepted:,} of {n:,} change(s) accepted", "", changes, accepted=accepted)
            )
        elif rewrite.operation == "proofread":
            parts.append(tr("No mistakes were found"))
        if kept := sum(bool(piece.fault or piece.is_guessed) for piece in rewrite.pieces):
            parts.append(tr("{n:,} marked paragraph(s) to check", "", kept))
        return " · ".join(parts) or tr("Every paragraph is done")
