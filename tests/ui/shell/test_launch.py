"""Launching the window: in other locales, and with files that macOS hands over."""

import ast
import json
import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import debian_packages
import start
from installers import macos
from setup_steps import ROOT, cache_folder
from support.commands import as_json
from support.driving import install_model

# For each locale, its name for January, which shows that it has taken effect.
JANUARY = {
    "tr_TR.UTF-8": "Ocak",
    "de_DE.UTF-8": "Januar",
    "ar_EG.UTF-8": "يناير",
    "ja_JP.UTF-8": "1月",
    "tr_TR.ISO-8859-9": "Ocak",
}
_ASK_FOR_JANUARY = "import locale as l; l.setlocale(l.LC_ALL, ''); print(l.nl_langinfo(l.MON_1))"


@pytest.fixture(scope="session")
def locale_sources():
    if not shutil.which("localedef") or sys.platform != "linux":
        pytest.skip("locales are compiled with the GNU C library's localedef")
    for root in (Path("/"), cache_folder() / "locales"):
        if (root / "usr/share/i18n/locales/tr_TR").exists():
            return root / "usr/share/i18n"
    if not debian_packages.is_available():
        pytest.skip("the locales' sources are not installed")
    debian_packages.unpack(["locales"], root, reinstall=True)
    return root / "usr/share/i18n"


@pytest.fixture
def use_locale(locale_sources, tmp_path_factory, monkeypatch):
    """Call it with a locale's name, for the processes that the test then starts."""
    folder = tmp_path_factory.getbasetemp() / "locales"
    folder.mkdir(exist_ok=True)

    def use(name):
        place, charset = name.split(".")
        if not (folder / name).exists():
            command = ["localedef", "-i", place, "-f", charset, folder / name]
            subprocess.run(command, env=os.environ | {"I18NPATH": str(locale_sources)}, check=True)
        for variable in [each for each in os.environ if each.startswith(("LC_", "LANG"))]:
            monkeypatch.delenv(variable)
        monkeypatch.setenv("LOCPATH", str(folder))
        monkeypatch.setenv("LANG", name)
        probe = [sys.executable, "-X", "utf8", "-c", _ASK_FOR_JANUARY]
        assert subprocess.check_output(probe, encoding="utf-8").strip() == JANUARY[name]

    return use


def launch(*files, as_explorer=False):
    done = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("launching.py")],
        input=json.dumps([list(map(str, files)), as_explorer]).encode(),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("name", "figures"),
    [("tr_TR.UTF-8", ("1.234,5", "7,50")), ("ar_EG.UTF-8", ("1,234.5", "7.50"))],
    ids=["Turkish", "Arabic"],
)
def test_the_window_starts_and_the_locale_shapes_only_what_people_read(use_locale, name, figures):
    use_locale(name)
    seen = launch()
    assert (seen["figure"], seen["figure_in_a_field"]) == figures
    assert (seen["figure_in_c"], seen["month"]) == ("0.5", "January")


@pytest.mark.parametrize("name", [name for name in JANUARY if name.endswith("UTF-8")])
def test_the_self_test_passes(use_locale, name, folders, smollm2_135m):
    install_model(folders, smollm2_135m.path, "smollm2-135m")
    use_locale(name)
    report = as_json("doctor", "--self-test", "--max-tokens", 12)
    assert list(report["self_test"]) == ["window", "model", "reply", "pdf", "scan", "sheet"]
    assert "invoice" in report["self_test"]["reply"].lower()


def test_no_qt_object_is_given_a_keyword_that_turkish_would_capitalize_otherwise():
    """PySide finds the setter for `interval=` with the locale's toupper, which gives no I there."""
    keywords = [
        (file.name, keyword.arg or "")
        for file in (ROOT / "app/hearthside/ui").rglob("*.py")
        for definition in ast.parse(file.read_text("utf-8")).body
        for call in qt_constructions(definition)
        for keyword in call.keywords
    ]
    assert keywords and [pair for pair in keywords if pair[1].startswith("i")] == []


def qt_constructions(definition):
    extends_qt = any(ast.unparse(base)[0] == "Q" for base in getattr(definition, "bases", ()))
    names = ("Q", "super().__init__") if extends_qt else ("Q",)
    calls = (node for node in ast.walk(definition) if isinstance(node, ast.Call))
    return [call for call in calls if ast.unparse(call.func).startswith(names)]


def test_a_file_of_any_name_opens_in_a_locale_that_is_not_utf_8(use_locale, file, monkeypatch):
    use_locale("tr_TR.ISO-8859-9")
    seen = []
    monkeypatch.setenv("PYTHONUTF8", "0")
    monkeypatch.setattr("environment.prepare", lambda extra: None)
    monkeypatch.setattr("qt_libraries.prepare", dict)
    monkeypatch.setattr(start, "_become", lambda _: seen.append(launch(file("şart 家.txt", "Yes"))))
    start.main([])
    assert seen[0]["files"] == [{"şart 家.txt": 1}]


def test_files_that_macos_opens_together_are_summarized_in_one_chat(file, folders, tiny_model):
    install_model(folders, tiny_model, "tiny")
    files = [file("one.txt", "The gate is green."), file("two.txt", "So is the door, too.")]
    assert launch(*files)["files"] == [{"one.txt": 4, "two.txt": 5}]


def test_files_that_explorer_opens_in_a_process_each_are_summarized_in_one_chat(
    file, folders, tiny_model
):
    install_model(folders, tiny_model, "tiny")
    files = [file(f"{name}.txt", "The gate is green.") for name in "cab"]
    (attached,) = launch(*files, as_explorer=True)["files"]
    assert list(attached) == ["a.txt", "b.txt", "c.txt"]


def test_the_mac_app_offers_to_open_documents_and_claims_none(tmp_path):
    (tmp_path / "Contents/Resources").mkdir(parents=True)
    macos.describe(tmp_path)
    kinds = plistlib.loads((tmp_path / "Contents/Info.plist").read_bytes())["CFBundleDocumentTypes"]
    by_extension, by_type = kinds
    assert {"pdf", "docx", "xlsx", "msg"} <= set(by_extension["CFBundleTypeExtensions"])
    # Beside content types, macOS would ignore the extensions.
    assert "LSItemContentTypes" not in by_extension
    assert {"public.folder", "public.jpeg"} <= set(by_type["LSItemContentTypes"])
    assert {(each["CFBundleTypeRole"], each["LSHandlerRank"]) for each in kinds} == {
        ("Viewer", "Alternate")
    }
