"""The translations: that they are complete, and fit the window."""

import ast
import json
import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import translations
from hearthside.config.chosen_language import choose_language
from setup_steps import ROOT

SHIPPED = ("de", "es", "fr")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no variable sets a locale")


def read_aloud(folder, **variables):
    command = [sys.executable, Path(__file__).parents[2] / "support/read_aloud.py", folder]
    variables["PYTHONPATH"] = os.pathsep.join(sys.path)
    return json.loads(subprocess.check_output(command, env=os.environ | variables))


def placeholders(text):
    """Leaves out the count, which a singular may write as a word."""
    fields = string.Formatter().parse(text)
    return {(name, layout) for _, name, layout, _ in fields if name not in (None, "n")}


def test_every_text_is_written_where_qts_tools_can_see_it():
    texts = [
        (file.name, call.args[0])
        for file in (ROOT / "app").rglob("*.py")
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "tr"
    ]
    hidden = [(name, ast.unparse(text)) for name, text in texts if type(text) is not ast.Constant]
    assert texts and hidden == []


@pytest.mark.parametrize("code", SHIPPED)
def test_a_translation_has_every_message_and_is_compiled(code, tmp_path):
    """After a change of wording: start.py translations CODE, translate, and run it again."""
    shutil.copy(shipped := ROOT / f"assets/hearthside_{code}.ts", tmp_path)
    current = translations.update(code, tmp_path)
    for message in ElementTree.parse(current).iter("message"):
        english, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, english
        for form in translation.findall("numerusform") or [translation]:
            assert form.text and placeholders(form.text) == placeholders(english), english
    assert current.with_suffix(".qm").read_bytes() == shipped.with_suffix(".qm").read_bytes()


@pytest.mark.parametrize("code", SHIPPED)
def test_no_translated_button_is_cut_off_in_a_small_window(code, folders, tmp_path):
    shutil.copy(ROOT / f"assets/hearthside_{code}.qm", tmp_path)
    folders.create()
    choose_language(folders, code)
    seen = read_aloud(tmp_path)
    assert "New chat" not in seen["words"] and seen["cut_off"] == []


@on_linux
def test_qts_tools_reach_every_string_and_numbers_follow_the_locale(tmp_path, folders):
    source = translations.update("de", tmp_path)
    text = source.read_text("utf-8")
    text = re.sub(
        r'<source>([^<]*)</source>\s*<translation type="unfinished">(.*?)</translation>',
        lambda found: (
            f"<source>{found[1]}</source><translation>"
            + (f"<numerusform>⟦{found[1]}⟧</numerusform>" * 2 if found[2] else f"⟦{found[1]}⟧")
            + "</translation>"
        ),
        text,
        flags=re.S,
    )
    source.write_text(text, "utf-8")
    translations.update("de", tmp_path)
    shown = read_aloud(tmp_path, LC_ALL="de_DE.UTF-8", LANGUAGE="de")["words"]
    assert any("2.048" in words for words in shown) and len(shown) > 150
    untranslated = [words for words in shown if "⟦" not in words and re.search("[a-z]{3}", words)]
    assert not untranslated, "\n".join(untranslated)
