"""Prints the words on every screen, with the translations in the folder that it is given."""

import json
import sys
from pathlib import Path

from hearthside.ui.shell.language import follow_the_locale

follow_the_locale(Path(sys.argv[1]))

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget  # noqa: E402

from hearthside.config.folders import Folders  # noqa: E402
from hearthside.model_library.catalog import load_catalog  # noqa: E402
from hearthside.ui.shell.launch import start_qt  # noqa: E402
from support.driving import install_model  # noqa: E402
from support.scripted import Script  # noqa: E402
from support.tiny_models import write_tiny_model  # noqa: E402
from support.tour import screens  # noqa: E402
from ui.driver import User  # noqa: E402

qt, script, words = start_qt(), Script(), set()

install_model(Folders.locate(), write_tiny_model(Path(sys.argv[1], "tiny.gguf")), "tiny", "T1")
user = User(Folders.locate(), script).start()
try:
    for _, screen in screens(user, script, Path(sys.argv[1])):
        for widget in screen.findChildren(QWidget):
            words |= {widget.accessibleName(), widget.toolTip(), widget.property("placeholderText")}
            if isinstance(widget, QLabel | QAbstractButton):
                words.add(widget.text())
            elif isinstance(widget, QComboBox):
                words |= set(map(widget.itemText, range(widget.count())))
    titles = {conversation.chat.title for conversation in user.store.all_chats()}
finally:
    user.quit()
data = {model.name for model in load_catalog().models}
names = {"Hearthside", "letter.txt", "report.txt", "https://models.example.org/v1"}
# Each language is named in itself.
names |= {"English", "Deutsch", "Français", "Español"}
names |= {"Office", str(Path(sys.argv[1], "Office"))}
print(json.dumps(list(words - data - titles - names - {None})))
