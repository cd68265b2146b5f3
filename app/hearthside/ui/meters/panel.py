"""The panel beside the chat: the model, its speed and its context."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
)

from hearthside.common.i18n import tr
from hearthside.ui.common.widgets import Button, Sheet, column, label, row
from hearthside.ui.meters.context_gauge import ContextGauge
from hearthside.ui.meters.speed_meter import SpeedMeter

_WIDTH = 252


class _Picker(QComboBox):
    """Shortens a long name in its middle, since its end tells one file from another."""

    def paintEvent(self, event: QPaintEvent) -> None:
        look, style = QStyleOptionComboBox(), self.style()
        self.initStyleOption(look)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        width = style.subControlRect(box, look, field, self).width()
        name = self.currentText() or self.placeholderText()
        look.currentText = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, width)
        with QPainter(self) as painter:
            style.drawComplexControl(box, look, painter, self)
            style.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, look, painter, self)


class MeterPanel(QFrame):
    """Stacks the model picker, the speed meter and the context gauge."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "meters")
        self.setFixedWidth(_WIDTH)
        self.picker = _Picker(placeholderText=tr("No model"))
        self.picker.setProperty("look", "picker")
        self.picker.setAccessibleName(tr("Model"))
        self.picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.device = label(look="small", wrap=True)
        self.device.setContentsMargins(2, 0, 0, 0)
        self.speed = SpeedMeter()
        self.gauge = ContextGauge()
        sheet = Sheet(tr("Meters"))
        self.fold = Button(
            tr("Fold away"), icon="right", look="quiet", name=tr("Fold the meters away")
        )
        model = column(self.picker, self.device, spacing=6)
        sheet.fill(
            column(model, self.speed, self.gauge, row(None, self.fold), spacing=12),
            _WIDTH,
            margins=(12, 14),
        )
        self.setLayout(column(sheet))
