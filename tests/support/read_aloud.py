"""Prints every screen's words and what is cut off, with the translations in the given folder."""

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
from support.tour import cut_off, screens  # noqa: E402
from ui.driver import User  # noqa: E402

qt, script, words, too_wide = start_qt(), Script(), set(), []

install_model(Folders.locate(), write_tiny_model(Path(sys.argv[1], "tiny.gguf")), "tiny", "T1")
user = User(Folders.locate(), script).start()
try:
    # 1920 by 1080 at 200%, less a title bar.
    user.resize(960, 500)
    for name, screen in screens(user, script, Path(sys.argv[1])):
        user.pause(30)
        too_wide += [(name, each) for each in cut_off(screen)]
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
print(json.dumps({"words": list(words - data - titles - names - {None}), "cut_off": too_wide}))
