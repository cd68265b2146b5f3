"""start.py translations LANGUAGE: collects the words for Qt Linguist, and compiles its work."""

import sys
from pathlib import Path

from setup_steps import ROOT, SetupError, run


def update(language: str, folder: Path = ROOT / "assets") -> Path:
    """What has been translated already is kept."""
    source, tools = folder / f"hearthside_{language}.ts", Path(sys.executable).parent
    options: list[str | Path] = ["-extensions", "py", "-locations", "none", "-no-obsolete"]
    run([tools / "pyside6-lupdate", ROOT / "app", *options, "-ts", source], "lupdate failed.")
    run([tools / "pyside6-lrelease", "-nounfinished", source], "lrelease failed.")
    return source


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name one language by its code, such as de or pt_BR.")
    try:
        print(update(sys.argv[1]))
    except SetupError as error:
        sys.exit(str(error))
