"""Which language the window takes, and its choice in Settings."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from hearthside.common import i18n
from hearthside.common.i18n import Language
from hearthside.config.chosen_language import choose_language, chosen_language
from hearthside.domain.documents import Attachment
from hearthside.ui.documents.file_cards import FileCards
from hearthside.ui.settings.dialog import SettingsDialog
from support.sample_documents import pdf

BY_MACHINE = "This translation was made by machine, and may have mistakes."
GERMAN = {
    BY_MACHINE: "Maschinell übersetzt.",
    "{name} needs a password.": "{name} braucht ein Passwort.",
}
START = """
import json, pathlib, sys
from hearthside.ui.shell.language import follow_the_locale
follow_the_locale(pathlib.Path(sys.argv[1]))
from PySide6.QtWidgets import QLineEdit
from hearthside.common.errors import PasswordError
from hearthside.documents.reader import DocumentReader
from hearthside.ui.shell.launch import start_qt
qt, field = start_qt(), QLineEdit()
try:
    with DocumentReader() as reader:
        reader.read("a.pdf", sys.stdin.buffer.read())
except PasswordError as error:
    print(json.dumps([error.happened, field.createStandardContextMenu().actions()[0].text()]))
"""


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """A folder with a few messages in German, and none in French or Spanish."""
    folder = tmp_path_factory.mktemp("translations")
    messages = "".join(
        f"<message><source>{english}</source><translation>{german}</translation></message>"
        for english, german in GERMAN.items()
    )
    context = f"<context><name>Hearthside</name>{messages}</context>"
    (folder / "hearthside_de.ts").write_text(f'<TS language="de">{context}</TS>', "utf-8")
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, folder / "hearthside_de.ts"], check=True, capture_output=True)
    for code in ("es", "fr"):
        (folder / f"hearthside_{code}.qm").touch()
    return folder


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no variable sets the language")
@pytest.mark.parametrize(
    ("preferred", "chosen", "is_german"),
    [("it:de_AT:en", "", True), ("en:de", "", False), ("en", "de", True), ("de", "en", False)],
)
def test_the_reader_and_qt_take_the_chosen_language_or_the_first_preferred(
    compiled, folders, preferred, chosen, is_german
):
    folders.create()
    choose_language(folders, chosen)
    variables = {"LC_ALL": "en_US.UTF-8", "LANGUAGE": preferred}
    output = subprocess.check_output(
        [sys.executable, "-c", START, compiled],
        input=pdf("The gate is green.", encrypt="secret"),
        env=os.environ | variables | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    happened, undo = json.loads(output)
    assert happened == ("a.pdf braucht ein Passwort." if is_german else "a.pdf needs a password.")
    assert undo.startswith("&Rückgängig" if is_german else "&Undo")


def test_settings_lists_the_files_and_says_in_german_that_a_machine_translated(
    user, folders, compiled, monkeypatch
):
    monkeypatch.setattr("hearthside.ui.common.translations.files", lambda package: compiled)
    user.click("Settings")
    (choice,) = [
        each.language
        for each in QApplication.topLevelWidgets()
        if isinstance(each, SettingsDialog) and each.isVisible()
    ]
    names = list(map(choice.box.itemText, range(choice.box.count())))
    assert names == ["Same as this computer", "English", "Deutsch", "Español", "Français"]
    user.choose("Language", "English")
    assert not choice.remarks.isVisible()
    user.choose("Language", "Deutsch")
    assert choice.remarks.isVisible()
    assert choice.remarks.text().endswith("Hearthside starts. Maschinell übersetzt.")
    user.close_dialog_with("Save")
    assert chosen_language(folders) == "de"


@pytest.mark.parametrize(("code", "times"), [("en", 0), ("de", 1)])
def test_spreadsheets_say_once_that_they_need_english(user, monkeypatch, code, times):
    monkeypatch.setattr(i18n, "_language", Language(code=code))
    cards = FileCards(None)
    cards.present([Attachment(name, genre="table") for name in ("a.xlsx", "b.csv")])
    assert sum("only in English" in each.text() for each in cards.findChildren(QLabel)) == times
    cards.close()
