"""Gives locations to the parts of documents that were stored before format 5, with labels only.

This is the only code that parses a label. Its patterns are those of the released readers, so they
never need to change.
"""

import re

from hearthside.common.i18n import in_english
from hearthside.domain.locations import (
    Cells,
    Lines,
    Location,
    MailAttachment,
    MailMessage,
    Page,
    Paragraphs,
    Region,
    Rows,
    Section,
    Slide,
)

_NUMBER = "([1-9][0-9]*)"
_PAGE = re.compile(rf"p\. {_NUMBER}(, boxes and comments)?")
_SLIDE = re.compile(rf"slide {_NUMBER}(, notes)?")
_SPAN = re.compile(rf"(line|row|paragraph)s? {_NUMBER}(?:–{_NUMBER})?")
_SPANS: dict[str, type[Lines | Rows | Paragraphs]] = {
    "line": Lines,
    "row": Rows,
    "paragraph": Paragraphs,
}
_CELLS = re.compile(rf"(.*)!A{_NUMBER}:([A-Z]+){_NUMBER}")
_REGION = re.compile(rf"notes and comments|header and footer|picture {_NUMBER}")
# A file's name may have commas of its own, so the name is taken to end with its extension.
_ATTACHMENT = re.compile(r"attachment (.*?\.\w+|.*?), (.*)")


def location_from_label(label: str) -> Location:
    """Returns a location that has exactly this label."""
    location = _parse(label)
    # A heading can look almost like another kind of label, as "lines 5" does.
    with in_english():
        return location if location.label == label else Section(label)


def _parse(label: str) -> Location:
    if found := _ATTACHMENT.fullmatch(label):
        return MailAttachment(found[1], location_from_label(found[2]))
    if found := _PAGE.fullmatch(label):
        return Page(int(found[1]), is_annotations=bool(found[2]))
    if found := _SLIDE.fullmatch(label):
        return Slide(int(found[1]), is_notes=bool(found[2]))
    if found := _SPAN.fullmatch(label):
        return _SPANS[found[1]](int(found[2]), int(found[3] or found[2]))
    if found := _CELLS.fullmatch(label):
        return Cells(found[1], int(found[2]), int(found[4]), found[3])
    if _REGION.fullmatch(label):
        return Region(label)
    return MailMessage() if label == "message" else Section(label)
