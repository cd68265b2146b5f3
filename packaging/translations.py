"""start.py translations LANGUAGE: collects the words for Qt Linguist, and compiles its work."""

import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from setup_steps import ROOT, SetupError, run


def update(language: str, folder: Path = ROOT / "assets") -> Path:
    """What has been translated already is kept."""
    source, tools = folder / f"hearthside_{language}.ts", Path(sys.executable).parent
    options: list[str | Path] = ["-extensions", "py", "-locations", "none", "-no-obsolete"]
    # The folder is searched as soon as it is named, so the options go first.
    run([tools / "pyside6-lupdate", *options, ROOT / "app", "-ts", source], "lupdate failed.")
    with tempfile.TemporaryDirectory() as scratch:
        _write_in_one_context(source, flat := Path(scratch, source.name))
        compiled = source.with_suffix(".qm")
        run([tools / "pyside6-lrelease", flat, "-qm", compiled], "lrelease failed.")
    return source


def _write_in_one_context(source: Path, target: Path) -> None:
    """lupdate files each text under the class that it is in, which our `tr` cannot know."""
    tree = ElementTree.parse(source)
    for context in tree.iterfind("context"):
        for part in list(context):
            if part.tag == "name":
                part.text = "Hearthside"
            elif part.find("translation[@type='unfinished']") is not None:
                context.remove(part)
    tree.write(target, "utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name one language by its code, such as de or pt_BR.")
    try:
        print(update(sys.argv[1]))
    except SetupError as error:
        sys.exit(str(error))
