"""Shows the rows that an answer was computed from, and saves them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QWidget

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.export.files import export_grids
from hearthside.chat.export.spreadsheet import SPREADSHEET_KINDS
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.grids import Grid
from hearthside.domain.messages import Message
from hearthside.features.tables.task import TableAnswer
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import column, label
from hearthside.ui.tasks.grid_view import GridView


class RowsViewer(QObject):
    def __init__(
        self,
        parent: QWidget,
        documents: DocumentCache,
        bridge: Bridge,
        exporter: Exporter,
        notices: Notices,
    ) -> None:
        super().__init__(parent)
        self._parent = parent
        self._documents = documents
        self._bridge = bridge
        self._exporter = exporter
        self._notices = notices

    def show(self, path: Sequence[Message]) -> None:
        """Shows the rows of the answer at the end of `path`, once they have been loaded."""
        answer = path[-1].task
        assert isinstance(answer, TableAnswer)

        def load() -> Grid:
            from hearthside.features.tables.sources import rows_behind

            return rows_behind(answer, path, self._documents)

        self._notices.inform("rows", tr("Finding the rows…"))
        self._bridge.attempt(load, partial(self._open, answer), self)

    def _open(self, answer: TableAnswer, grid: Grid | UserError) -> None:
        self._notices.dismiss("rows")
        if isinstance(grid, UserError):
            self._notices.alert("rows", grid)
            return
        title = tr("The {n:,} row(s) behind this answer", "", len(grid.rows))
        body = column(label(answer.method, "muted", wrap=True), GridView(grid, title))
        dialog = Dialog(self._parent, title, body, tr("Save as…"), cancel=tr("Close"))
        dialog.least_size = QSize(860, 0)
        save = partial(export_grids, [grid])
        dialog.accepted.connect(
            lambda: self._exporter.offer(answer.asked[0], SPREADSHEET_KINDS, save)
        )
        dialog.open()
