"""The bar under an answer from a table: its chart, and the way to its rows."""

from PySide6.QtWidgets import QLayout

from hearthside.common.i18n import tr
from hearthside.domain.grids import Grid
from hearthside.features.tables.task import TableAnswer
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.widgets import Button, column, row
from hearthside.ui.tasks.bar_chart import BarChart
from hearthside.ui.tasks.task_bar import TaskBar


class TableAnswerBar(TaskBar[TableAnswer]):
    def __init__(self, actions: MessageActions) -> None:
        super().__init__(actions)
        self.setProperty("look", "")

    def present(self, state: MessageState) -> None:
        self._state = state
        answer = self._task
        self.chart.present(answer.grid if answer.is_charted else Grid())
        self.chart.setVisible(answer.is_charted)
        count = answer.row_count
        caption = tr("Show the row") if count == 1 else tr("Show the {n:,} row(s)", "", count)
        self._rows.present(caption, "search")
        self._rows.setVisible(bool(count and not answer.quotes))

    def _build_layout(self) -> QLayout:
        self.chart = BarChart()
        self._rows = Button("", lambda: self._actions.show_rows(self._reply), look="chip")
        # It has no progress to show, but the widgets for that need an owner.
        unused = (self.status, self._progress, self._resume, self._stop)
        layout = column(self.chart, row(self._rows, None), *unused, spacing=8)
        for each in unused:
            each.hide()
        return layout
