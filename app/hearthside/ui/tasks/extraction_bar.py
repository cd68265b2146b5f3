"""The bar under a table that is made from files, with the dialog that corrects its cells."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.domain.grids import Grid
from hearthside.features.extract.task import Extraction
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.message_state import MessageState
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import Button, column, label, row
from hearthside.ui.tasks.grid_view import GridView
from hearthside.ui.tasks.task_bar import TaskBar


class ExtractionBar(TaskBar[Extraction]):
    def present(self, state: MessageState) -> None:
        super().present(state)
        may_correct = bool(self._task.rows) and not state.is_live
        self._correct.setVisible(may_correct)
        self._hint.setVisible(may_correct)

    def _build_layout(self) -> QLayout:
        self._hint = label(tr("Click a cell to see where it came from."), "small", wrap=True)
        self._correct = Button(tr("Correct a cell…"), self._open_editor, icon="edit", look="quiet")
        top = row(
            column(self.status, self._hint, spacing=2),
            self._correct,
            self._resume,
            self._stop,
            spacing=2,
        )
        top.setStretch(0, 1)
        return column(top, self._progress, spacing=8, margins=(10, 12))

    def _done_text(self) -> str:
        parts = [tr("{n:,} file(s)", "", len(self._task.rows))]
        if count := sum(bool(each.doubt) for row in self._task.rows for each in row.entries):
            parts.append(tr("{n:,} marked cell(s) to check", "", count))
        return " · ".join(parts)

    def _open_editor(self) -> None:
        # This bar may be showing another reply by the time that the dialog is answered.
        reply, table = self._reply, self._task
        notices = Notices()

        def edit(row: int, column: int, text: str) -> Grid | None:
            from hearthside.features.extract.corrections import corrected

            nonlocal table
            try:
                table = corrected(table, row, column - 1, storable(text))
            except UserError as error:
                notices.alert("cell", error)
                return None
            notices.dismiss("cell")
            return table.grid

        title = tr("Correct a cell")
        hint = label(tr("Double-click a cell, and type what it should be."), "muted", wrap=True)
        body = column(hint, GridView(table.grid, title, edit), notices)
        dialog = Dialog(self.window(), title, body, tr("Save"))
        dialog.least_size = QSize(760, 0)
        dialog.accepted.connect(lambda: self._actions.update_task(reply, table))
        dialog.open()
