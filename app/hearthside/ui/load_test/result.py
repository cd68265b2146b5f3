"""Shows a load test's verdict, charts and table."""

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from hearthside.common.i18n import tr
from hearthside.features.load_test.charts import HEIGHT, WIDTH, ChartStyle, charts
from hearthside.features.load_test.results import Verdict
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import column, frame, label, row

_CHART_HEIGHT = 230


class _Chart(QWidget):
    def __init__(self, verdict: Verdict, title: str) -> None:
        super().__init__()
        self._verdict = verdict
        self._title = title
        self.setAccessibleName(tr("Chart: {title}. The table below has its figures.", title=title))
        self.setFixedHeight(_CHART_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing = charts(self._verdict, self._chart_style())[self._title]
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with QPainter(self) as painter:
            QSvgRenderer(QByteArray(drawing.encode())).render(
                painter, QRectF(0, 0, WIDTH * scale, HEIGHT * scale)
            )

    def _chart_style(self) -> ChartStyle:
        c = theme.colors()
        return ChartStyle(
            c.text, c.muted, c.border, c.surface, c.accent, c.blue, self.font().family()
        )


class LoadTestResultView(QFrame):
    def __init__(self, verdict: Verdict, is_final: bool) -> None:
        super().__init__()
        self.setProperty("look", "card")
        grid = QGridLayout()
        heading, *rows = verdict.table()
        grid.setVerticalSpacing(6)
        looks = ["section", *("" if each.measured else "muted" for each in verdict.rows)]
        for number, (cells, look) in enumerate(zip([heading, *rows], looks, strict=True)):
            for place, cell in enumerate(cells):
                side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(label(cell, look), number, place, side)
        titles = charts(verdict, ChartStyle(*[""] * 6))
        result = verdict.sizing
        self.setLayout(
            column(
                label(verdict.sentence if is_final else tr("So far"), "title", wrap=True),
                label(f"{result.model} · {result.machine}", "small", wrap=True),
                6,
                row(*(_Chart(verdict, title) for title in titles), spacing=16),
                frame("rule"),
                grid,
                *([label(verdict.projection_check_text, "small", wrap=True)] if is_final else []),
                spacing=8,
                margins=(16, 18),
            )
        )
