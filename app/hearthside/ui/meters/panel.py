"""The panel beside the chat: the model, its speed and its context."""

from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy

from hearthside.common.i18n import tr
from hearthside.ui.common.widgets import Sheet, column, label
from hearthside.ui.meters.context_gauge import ContextGauge
from hearthside.ui.meters.speed_meter import SpeedMeter

_WIDTH = 252


class MeterPanel(QFrame):
    """Stacks the model picker, the speed meter and the context gauge."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "meters")
        self.setFixedWidth(_WIDTH)
        self.picker = QComboBox(placeholderText=tr("No model"))
        self.picker.setProperty("look", "picker")
        self.picker.setAccessibleName(tr("Model"))
        self.picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.device = label(look="small", wrap=True)
        self.device.setContentsMargins(2, 0, 0, 0)
        self.speed = SpeedMeter()
        self.gauge = ContextGauge()
        sheet = Sheet(tr("Meters"))
        model = column(self.picker, self.device, spacing=6)
        sheet.fill(column(model, self.speed, self.gauge, spacing=12), _WIDTH, margins=(12, 14))
        self.setLayout(column(sheet))
