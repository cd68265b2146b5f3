"""The setup program under Wine 10, for a user whose name is not ASCII."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

import pytest

from installed import upgrading
from installed.upgrading import QUESTION
from installers.targets import WINDOWS
from installers.toolchain import Toolchain
from setup_steps import ROOT
from support.debian_root import DebianRoot
from support.downloads import SMALLER_MODELS
from support.releases import FIRST_RELEASE, released_installer

pytestmark = pytest.mark.timeout(1800)
USER = "Zoë Иванова"
MINE = f"users/{USER}/AppData/Local/Programs/Hearthside"
DATA = f"users/{USER}/AppData/Local/Hearthside"
EVERYONES = "Program Files/Hearthside"
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Hearthside"
PDF_MENU = r"Software\Classes\SystemFileAssociations\.pdf\shell\Hearthside"
# A program that setup starts may outlive it.
_RUN = 'wine "$@"; status=$?; wineserver --wait; exit $status'


class Windows:
    def __init__(self, root, prefix, user="0"):
        self.root, self.drive, self._user = root, root.folder / prefix / "drive_c", user
        root.run("install", "-d", "-o", user, f"/{prefix}")
        self._variables = {
            "USER": USER,
            "HOME": f"/{prefix}",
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
        return self.root.run(*words, status=status, user=self._user, variables=self._variables)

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


def test_an_upgrade_from_the_first_release_keeps_everything(root, dist, smollm2_360m, tmp_path):
    windows = Windows(root, "upgraded")
    hearthside = partial(windows.hearthside, MINE)
    windows.run(root.put(released_installer(FIRST_RELEASE, "windows", "*-setup.exe"), "old"), "/S")
    files = (smollm2_360m.path, upgrading.write_lease(tmp_path))
    kept = upgrading.use_it(hearthside, *(f"Z:{root.put(each, 'srv')}" for each in files))
    windows.run(root.put(dist("*-{version}-windows-*-setup.exe"), "new"), "/S")
    assert len(windows.shortcuts()) == 1
    assert not (windows.drive / MINE / "Lib/site-packages/hearthside/services").exists()
    upgrading.check_that_all_is_kept(hearthside, *kept)


def test_a_user_with_no_administrators_rights_installs_and_runs_it(root, setup, tmp_path):
    tools, source = Toolchain(WINDOWS), Path(__file__).with_name("as_standard_user.c")
    program = root.folder / "as_standard_user.exe"
    tools.run([tools.binary_tool("gcc"), "-municode", source, "-o", program], "It did not compile.")
    windows = Windows(root, "standard", user="1000")
    # Wine does not guard files or the registry by the token, so Linux guards the files.
    protected = ("Program Files", "Program Files (x86)", "ProgramData", "windows")
    root.run("chown", "-R", "0:0", *(f"/standard/drive_c/{each}" for each in protected))
    run = partial(windows.run, f"/{program.name}")

    run(f'"Z:{setup}" /S /ALLUSERS', status=740 % 256)
    run(f'"Z:{setup}" /S')
    # Not the self-test, since Wine would lock this user out of Python's temporary folders.
    lease = root.put(upgrading.write_lease(tmp_path), "srv")
    summary = json.loads(run(f'"C:/{MINE}/hearthside.com" summarize "Z:{lease}" --json'))
    assert "900 euros" in summary["text"]
    assert windows.shortcuts() and windows.has_key(rf"HKCU\{APP_KEY}")
    assert not windows.has_key(rf"HKLM\{APP_KEY}")


def test_explorers_menu_summarizes_several_files_in_one_chat(root, dist, smollm2_135m):
    windows = Windows(root, "menu")
    windows.run(root.put(dist("*-{version}-windows-*-setup.exe"), "new"), "/S")
    windows.hearthside(MINE, "models", "add", f"Z:{root.put(smollm2_135m.path, 'srv')}")
    names = [f"Notiz {number}, é & 程.txt" for number in range(1, 5)]
    for name in names:
        (windows.drive / name).write_text(f"The gate of {name} is green.", "utf-8")
    menu = windows.run("reg", "query", rf"HKCU\{PDF_MENU}", "/s")
    assert re.search(r"MultiSelectModel\s+REG_SZ\s+Player", menu)
    assert re.search(r'Hearthside\.exe" "%1"', menu)

    # Wine's Explorer does not read this menu. Windows' runs its command for each file, all at once.
    for_each = """
        folder=$1; shift
        for file; do wine "$folder/Hearthside.exe" "C:/$file" & done
        for try in $(seq 100); do
            wine "$folder/hearthside.com" chats list --json | grep --quiet id && break
            sleep 2
        done
        sleep 10
    """
    windows.run(f"C:/{MINE}", *reversed(names), script=for_each)
    [chat] = windows.hearthside(MINE, "chats", "list")
    assert windows.hearthside(MINE, "chats", "show", chat["id"])["messages"][0]["files"] == names
