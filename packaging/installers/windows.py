"""Builds the setup program for Windows."""

import shlex
import sys
from pathlib import Path

import debian_packages
from hearthside import __version__
from hearthside.config import installation
from hearthside.model_library.catalog import OFFLINE_PREFIX
from installers import binaries, conda, icons
from installers.targets import HERE, WINDOWS
from setup_steps import cache_folder, run, say

# The documents that get "Summarize with Hearthside" on their menu. Zip files are left to Explorer.
EXTENSIONS = (
    "pdf doc docx odt rtf txt md ppt pptx odp xls xlsx ods csv epub htm html eml msg"
    " mbox ics vtt srt pages numbers wav mp3 m4a ogg flac mp4 webm"
)


def build(folder: Path, output: Path, signer: str | None) -> list[Path]:
    """Makes the setup program. `signer` is a command that signs the file named after it."""
    if signer:
        say("Signing…")
        # Policies that allow only signed code apply to libraries too.
        for file in filter(binaries.is_unsigned, binaries.binaries_in(folder)):
            _sign(signer, file)
    say("Compressing the setup program…")
    setup = output / f"{WINDOWS.file_stem(__version__)}-setup.exe"
    lists = WINDOWS.work / "lists.nsh"
    lists.write_text(_lists(folder), "utf-8-sig")
    program, kind, variables = _nsis()
    values = {
        "TARGET": kind,
        "VERSION": __version__,
        "FOLDER": folder,
        "OUTPUT": setup,
        "LISTS": lists,
        "MARKER": installation.FILE,
        "MODEL_FILES": f"{OFFLINE_PREFIX}*.gguf",
        "ICON": icons.save(WINDOWS.work / "hearthside.ico"),
        "PANEL": icons.save_panel(WINDOWS.work / "panel.bmp"),
        "SIZE_KB": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        **({"SIGNER": signer} if signer else {}),
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run(
        [program, "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "windows.nsi"],
        "The setup program could not be made.",
        variables,
    )
    if signer:
        _sign(signer, setup)
    return [setup]


def _lists(folder: Path) -> str:
    """Lists what the uninstaller may remove, so that it never empties a folder a user chose."""
    removals = [
        f'  {"RMDir /r" if entry.is_dir() else "Delete"} "$INSTDIR\\{entry.name}"'
        for entry in sorted(folder.iterdir())
        if entry.name != installation.FILE
    ]
    extensions = [f'  !insertmacro ${{ACTION}} ".{each}"' for each in EXTENSIONS.split()]
    macros = {"RemoveProgramFiles": removals, "ForEachExtension ACTION": extensions}
    return "".join(
        "\n".join([f"!macro {name}", *body, "!macroend\n"]) for name, body in macros.items()
    )


def _nsis() -> tuple[Path, str, dict[str, str]]:
    if sys.platform == "win32":
        return next(conda.install("nsis", ["nsis"]).rglob("makensis.exe")), "x86-unicode", {}
    # Debian's, which unlike conda-forge's makes the 64-bit programs that a 64-bit Wine can run.
    root = cache_folder() / "nsis"
    if not (root / "complete").exists():
        debian_packages.unpack(["nsis", "nsis-common"], root, reinstall=True)
        (root / "complete").touch()
    variables = {"NSISDIR": str(root / "usr/share/nsis"), "LC_ALL": "C.UTF-8"}
    return root / "usr/bin/makensis", "amd64-unicode", variables


def _sign(signer: str, file: Path) -> None:
    words = [word.strip('"') for word in shlex.split(signer, posix=sys.platform != "win32")]
    run([*words, file], f"{file.name} could not be signed. Check the command and the certificate.")
