"""Translates the places that are described in words. The store keeps them in English."""

import re
from collections.abc import Callable

from hearthside.common.i18n import tr

_NAMES: dict[str, Callable[[], str]] = {
    "anything not in its preview": lambda: tr(
        "anything not in its preview", "A part of a document"
    ),
    "arrows": lambda: tr("arrows", "A part of a document"),
    "attachments": lambda: tr("attachments", "A part of a document"),
    "automatic numbers": lambda: tr("automatic numbers", "A part of a document"),
    "boxes": lambda: tr("boxes", "A part of a document"),
    "charts": lambda: tr("charts", "A part of a document"),
    "colours": lambda: tr("colours", "A part of a document"),
    "comments": lambda: tr("comments", "A part of a document"),
    "conditional formats": lambda: tr("conditional formats", "A part of a document"),
    "custom formats": lambda: tr("custom formats", "A part of a document"),
    "diagrams": lambda: tr("diagrams", "A part of a document"),
    "drawings": lambda: tr("drawings", "A part of a document"),
    "embedded files": lambda: tr("embedded files", "A part of a document"),
    "equations": lambda: tr("equations", "A part of a document"),
    "form": lambda: tr("form", "A part of a document"),
    "form controls": lambda: tr("form controls", "A part of a document"),
    "formatting": lambda: tr("formatting", "A part of a document"),
    "formulas": lambda: tr("formulas", "A part of a document"),
    "groups": lambda: tr("groups", "A part of a document"),
    "header and footer": lambda: tr("header and footer", "A part of a document"),
    "headers and footers": lambda: tr("headers and footers", "A part of a document"),
    "hidden text": lambda: tr("hidden text", "A part of a document"),
    "link addresses": lambda: tr("link addresses", "A part of a document"),
    "notes": lambda: tr("notes", "A part of a document"),
    "notes and comments": lambda: tr("notes and comments", "A part of a document"),
    "objects": lambda: tr("objects", "A part of a document"),
    "pictures": lambda: tr("pictures", "A part of a document"),
    "small pictures": lambda: tr("small pictures", "A part of a document"),
    "symbols": lambda: tr("symbols", "A part of a document"),
    "the end": lambda: tr("the end", "A part of a document"),
    "whole file": lambda: tr("whole file", "A part of a document"),
}
# The store holds these as one string each, so the sheet and the number are taken out again.
_PATTERNS: dict[str, Callable[[re.Match[str]], str]] = {
    r"(.*), text boxes": lambda found: tr("{sheet}, text boxes", sheet=found[1]),
    r"(.*), chart (\d+)": lambda found: tr(
        "{sheet}, chart {number}", sheet=found[1], number=found[2]
    ),
    r"(.*), header and footer": lambda found: tr("{sheet}, header and footer", sheet=found[1]),
    r"(.*), links": lambda found: tr("{sheet}, links", sheet=found[1]),
    r"boxes on p\. (\d+)": lambda found: tr("boxes on p. {number}", number=found[1]),
    r"picture (\d+)": lambda found: tr("picture {number}", number=found[1]),
}


def region_name(description: str) -> str:
    """Returns a description in the window's language, or as it is if it is none of these."""
    if name := _NAMES.get(description):
        return name()
    for pattern, worded in _PATTERNS.items():
        if found := re.fullmatch(pattern, description):
            return worded(found)
    return description
