"""The model picker, and the cards of the models page."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from hearthside.ui.meters.panel import MeterPanel
from hearthside.ui.models.model_card import ModelCard
from hearthside.ui.models.model_list import ModelList
from ui.driver import controls
from ui.driver.part import Part


class Models(Part):
    @property
    def _picker(self):
        return controls.named(self._window.findChild(MeterPanel), QComboBox, "Model")

    @property
    def chosen(self):
        return self._picker.currentText()

    @property
    def is_ready(self):
        return self._internals.is_model_ready

    @property
    def path(self):
        return self._internals.model_path

    def choose(self, name):
        controls.pick(self._picker, name)

    def choose_by_key(self, letter):
        QTest.keyClicks(self._picker, letter)

    def offered(self):
        """Waits for the page's cards, and returns the names of those for chat models."""

        def names():
            cards = controls.shown(self._window, ModelCard)
            return [card.accessibleName() for card in cards if isinstance(card.parent(), ModelList)]

        return controls.wait(names)

    def add_from_disk(self, path):
        self._user.click("Use a file from a disk…")
        self._user.choose_file(path)
        controls.activate(self._window)

    def wait_for_overview(self):
        """Waits until the page has looked the computer over, and drawn its cards from that."""
        controls.wait(lambda: self._window.findChild(ModelList).overview)
        QApplication.processEvents()
