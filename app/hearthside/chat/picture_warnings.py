"""Warns that a reply rests on a picture, of which only the words were read."""

from collections.abc import Iterable

from hearthside.common.i18n import tr
from hearthside.domain.parts import Part


def picture_warning(parts: Iterable[tuple[str, Part]]) -> str:
    """Words the warning for these parts, each with its file's name. It is empty if none is due."""
    places = [(name, part.location.innermost) for name, part in parts]
    drawings = dict.fromkeys(name for name, location in places if location.is_drawing)
    pictures = dict.fromkeys(name for name, location in places if location.is_picture)
    if drawings:
        return tr(
            "Do not rely on this for what the chart or drawing in {files} shows. Only its words"
            " were read, not its bars, lines or shapes, so look at it yourself.",
            files=_named(list(drawings)),
        )
    if pictures:
        return tr(
            "This rests on a picture ({files}). Only its words were read, and some may be misread.",
            files=_named(list(pictures)),
        )
    return ""


def _named(files: list[str]) -> str:
    if len(files) == 1:
        return files[0]
    return tr("{name} and {n:,} other file(s)", "", len(files) - 1, name=files[0])
