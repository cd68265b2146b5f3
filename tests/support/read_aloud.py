"""Prints the words on every screen, with the translations in the folder that it is given."""

import json
import sys
import time
from pathlib import Path

from hearthside.ui.shell.language import follow_the_locale

follow_the_locale(Path(sys.argv[1]))

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget  # noqa: E402

from hearthside.config.folders import Folders  # noqa: E402
from hearthside.model_library.catalog import load_catalog  # noqa: E402
from hearthside.ui.shell.launch import open_window, start_qt  # noqa: E402
from support.driving import install_model  # noqa: E402
from support.scripted import Script  # noqa: E402
from support.tiny_models import write_tiny_model  # noqa: E402
from support.tour import screens  # noqa: E402

qt, script, words = start_qt(), Script(), set()


def wait(condition):
    qt.processEvents()
    while not condition():
        time.sleep(0.005)
        qt.processEvents()


install_model(Folders.locate(), write_tiny_model(Path(sys.argv[1], "tiny.gguf")), "tiny", "T1")
with open_window(Folders.locate(), script.load) as window:
    for _, screen in screens(window, script, wait):
        for widget in screen.findChildren(QWidget):
            words |= {widget.accessibleName(), widget.toolTip(), widget.property("placeholderText")}
            if isinstance(widget, QLabel | QAbstractButton):
                words.add(widget.text())
            elif isinstance(widget, QComboBox):
                words |= set(map(widget.itemText, range(widget.count())))
    titles = {chat.title for chat in window.application.chats.listing().result()}
data = {text for model in load_catalog().models for text in (model.name, model.summary)}
names = {"Hearthside", "letter.txt", "report.txt", "https://models.example.org/v1"}
print(json.dumps(list(words - data - titles - names - {None})))
