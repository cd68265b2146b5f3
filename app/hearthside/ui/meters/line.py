"""The meters in one line, above the chat, for when their panel is folded away or has no room."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from hearthside.common.i18n import tr
from hearthside.ui.common.widgets import Button, label, row
from hearthside.ui.meters.context_gauge import ContextChart, ContextGauge
from hearthside.ui.meters.speed_meter import SpeedMeter

_GAUGE_WIDTH = 64


class MeterLine(QFrame):
    def __init__(
        self, speed: SpeedMeter, gauge: ContextGauge, unfold: Callable[[], object]
    ) -> None:
        super().__init__()
        self._speed, self._gauge = speed, gauge
        self.rate, self.bar = label(look="small"), ContextChart(tr("Context"), has_legend=False)
        self.bar.setFixedWidth(_GAUGE_WIDTH)
        self.unfold = Button("", unfold, icon="left", look="quiet", name=tr("Show the meters"))
        self.setLayout(row(self.rate, self.bar, self.unfold))
        speed.changed.connect(self._present)
        gauge.changed.connect(self._present)
        self._present()

    def _present(self) -> None:
        self.rate.setText(tr("{figure} tokens/s", figure=self._speed.figure.text()))
        self.bar.present(self._gauge.usage, self._gauge.accessibleDescription())
        self.bar.setToolTip(self._gauge.accessibleDescription())
