"""The speed meter and the context gauge."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QProgressBar

from hearthside.ui.meters.context_gauge import ContextGauge
from hearthside.ui.meters.line import MeterLine
from hearthside.ui.meters.speed_meter import SpeedMeter
from ui.driver import controls
from ui.driver.part import Part


class Meters(Part):
    @property
    def _gauge(self):
        return self._window.findChild(ContextGauge)

    @property
    def _speed(self):
        return self._window.findChild(SpeedMeter)

    @property
    def are_shown(self):
        return self._gauge.isVisible() and self._speed.isVisible()

    @property
    def line(self):
        """The speed and the tokens in the gauge of the folded meters, or None if they are not."""
        shown = controls.shown(self._window, MeterLine)
        return (shown[0].rate.text(), shown[0].bar.value()) if shown else None

    @property
    def usage(self):
        """The figures that the gauge paints, or None until it has counted."""
        return self._gauge.usage

    @property
    def room(self):
        return self._gauge.room.text()

    @property
    def total(self):
        return self._gauge.total.text()

    @property
    def phase(self):
        return self._speed.phase.text()

    @property
    def waiting_for(self):
        return self._speed.detail.text()

    @property
    def rate(self):
        return self._speed.rate

    @property
    def shown_rate(self):
        return self._speed.figure.text()

    @property
    def plotted_rates(self):
        return list(self._speed.sparkline.rates)

    @property
    def first_token(self):
        return self._speed.first_token.text()

    def spoken_value(self, name):
        """The value that a screen reader finds in a meter."""
        meter = controls.named(self._window, QProgressBar, name)
        return QAccessible.queryAccessibleInterface(meter).valueInterface().currentValue()

    def wait_until_counted(self):
        controls.wait(lambda: not self._internals.is_counting)
