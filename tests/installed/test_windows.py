"""The setup program under Wine 10, for a user whose name is not ASCII."""

import json
import shutil

import pytest

from setup_steps import ROOT
from support.debian_root import DebianRoot
from support.downloads import SMALLER_MODELS

pytestmark = pytest.mark.timeout(1800)
USER = "Zoë Иванова"
MINE = f"users/{USER}/AppData/Local/Programs/Hearthside"
DATA = f"users/{USER}/AppData/Local/Hearthside"
EVERYONES = "Program Files/Hearthside"
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Hearthside"
PDF_MENU = r"Software\Classes\SystemFileAssociations\.pdf\shell\Hearthside"
QUESTION = ("ask", "What is the capital of France?", "--temperature", "0", "--max-tokens", "10")
# A program that setup starts may outlive it.
_RUN = 'wine "$@"; status=$?; wineserver --wait; exit $status'


class Windows:
    def __init__(self, root, prefix):
        self.root, self.drive = root, root.folder / prefix / "drive_c"
        self._variables = {
            "USER": USER,
            "WINEPREFIX": f"/{prefix}",
            "WINEDEBUG": "-all",
            # Left behind by a toolkit that has been removed.
            "CUDA_PATH": r"C:\gone",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=d;mscoree=d;mshtml=d",
        }
        self.run("wineboot", "--init")

    def run(self, *command, status=0, script=_RUN):
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x800x24"]
        words = [*screen, "sh", "-c", script, "sh", *command]
        return self.root.run(*words, status=status, variables=self._variables)

    def hearthside(self, folder, *words):
        return json.loads(self.run(f"C:/{folder}/hearthside.com", *words, "--json"))

    def has_key(self, key):
        return "found" in self.run(key, script='wine reg query "$1" >/dev/null && echo found; true')

    def shortcuts(self):
        return list(self.drive.glob("**/Start Menu/Programs/Hearthside.lnk"))


@pytest.fixture(scope="module")
def dist(build):
    return build("windows")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    packages = ("wine", "wine64", "xvfb", "xauth", "fonts-wine")
    root = DebianRoot(tmp_path_factory.mktemp("wine"), "trixie", *packages)
    yield root
    shutil.rmtree(root.folder)


@pytest.fixture(scope="module")
def setup(root, dist, model_id):
    for each in (model_id, *SMALLER_MODELS):
        root.put(dist(f"Hearthside-model-{each}.gguf"), "USB stick")
    return root.put(dist("*-{version}-windows-*-setup.exe"), "USB stick")


def test_it_is_under_250_mb(dist):
    assert dist("*-{version}-windows-*-setup.exe").stat().st_size < 250e6


def test_one_users_install_upgrade_and_uninstall(root, setup, model_id):
    windows = Windows(root, "one")
    windows.run(setup, "/S")
    assert windows.shortcuts()
    assert windows.has_key(rf"HKCU\{APP_KEY}") and windows.has_key(rf"HKCU\{PDF_MENU}")

    report = windows.hearthside(MINE, "doctor", "--self-test", "--screenshot", "C:/window.png")
    assert (report["models"], report["self_test"]["window"]) == ([model_id], "on windows")
    assert {"meaning", "speech", "sheet"} <= set(report["self_test"])
    assert USER in report["folders"]["home"]
    shutil.copy(windows.drive / "window.png", ROOT / "dist/self-test-under-wine.png")
    chat = windows.hearthside(MINE, *QUESTION)
    assert "Paris" in chat["text"]

    outdated = windows.drive / MINE / "Lib/site-packages/outdated.py"
    outdated.touch()
    windows.run(setup, "/S")
    assert not outdated.exists()
    shown = windows.hearthside(MINE, "chats", "show", chat["chat"])
    assert shown["messages"][1]["text"] == chat["text"]

    windows.run(f"C:/{MINE}/Uninstall.exe", "/S")
    assert not (windows.drive / MINE).exists() and not windows.shortcuts()
    assert not (windows.has_key(rf"HKCU\{APP_KEY}") or windows.has_key(rf"HKCU\{PDF_MENU}"))
    assert {"hearthside.sqlite", f"{model_id}.gguf"} <= {
        file.name for file in (windows.drive / DATA).rglob("*")
    }


def test_all_users_install_with_a_policy(root, setup, model_id):
    windows = Windows(root, "all")
    (windows.drive / "Tools/Lib").mkdir(parents=True)
    windows.run(setup, "/S", r"/D=C:\Tools", status=1603 % 256)
    windows.run(setup, "/S", "/ALLUSERS")
    assert windows.has_key(rf"HKLM\{APP_KEY}") and not windows.has_key(rf"HKCU\{APP_KEY}")
    windows.run(setup, "/S", status=1638 % 256)
    policy = windows.drive / "Program Files/Common Files/Hearthside/policy.toml"
    policy.parent.mkdir(parents=True)
    policy.write_text("downloads = false")
    models = windows.hearthside(EVERYONES, "models", "list")
    assert [(each["id"], each["provided"]) for each in models] == [(model_id, True)]

    while_open = 'wine "$1" & sleep 10; shift; wine "$@"'
    program = f"C:/{EVERYONES}/Hearthside.exe"
    windows.run(program, setup, "/S", "/ALLUSERS", script=while_open, status=1618 % 256)
    assert "Paris" in windows.hearthside(EVERYONES, *QUESTION)["text"]

    windows.run(f"C:/{EVERYONES}/Uninstall.exe", "/S", "/REMOVEDATA")
    assert not (windows.drive / EVERYONES).exists() and not windows.shortcuts()
    assert (windows.drive / DATA / "hearthside.sqlite").exists() and policy.exists()
