"""The bar under an answer from a table: its chart, and the way to its rows."""

from PySide6.QtWidgets import QLayout

from hearthside.common.i18n import tr
from hearthside.domain.grids import Grid
from hearthside.features.tables.task import TableAnswer
from hearthside.ui.common.message_state import MessageState
from hearthside.ui.common.widgets import Button, column, row
from hearthside.ui.tasks.bar_chart import BarChart
from hearthside.ui.tasks.task_bar import InstantBar


class TableAnswerBar(InstantBar[TableAnswer]):
    def present(self, state: MessageState) -> None:
        super().present(state)
        answer = self._task
        self.chart.present(answer.grid if answer.is_charted else Grid())
        self.chart.setVisible(answer.is_charted)
        count = answer.row_count
        caption = tr("Show the row") if count == 1 else tr("Show the {n:,} row(s)", "", count)
        self._rows.present(caption, "search")
        self._rows.setVisible(bool(count and not answer.quotes))

    def _build_controls(self) -> QLayout:
        self.chart = BarChart()
        self._rows = Button("", lambda: self._actions.show_rows(self._reply), look="chip")
        return column(self.chart, row(self._rows, None), spacing=8)
