"""Reads a file that is inside another, such as an email's attachment."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hearthside.common.errors import DocumentError, PasswordError
from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note, Unread, damaged, shown_note
from hearthside.domain.locations import Location
from hearthside.domain.parts import Part

ONLY_A_LINK = tr("It is only a link. Save that file, and add it.")

# Makes a location from the inner file's name and a place in it, or None for the whole of it.
Locate = Callable[[str, Location | None], Location]


def inner_file(
    locate: Locate, name: str, read: Callable[[], Iterator[Finding]]
) -> Iterator[Finding]:
    """Reads an inner file. If it cannot be read it is named, so that the others can go on."""
    found = False
    try:
        for finding in read():
            found |= (
                bool(finding.text) if isinstance(finding, Part) else isinstance(finding, Unread)
            )
            if isinstance(finding, Note):
                yield Note(f"{name}: {shown_note(finding.text)}")
            else:
                yield replace(finding, location=locate(name, finding.location))
        if not found:
            yield Unread(locate(name, None), tr("No text was found in it."))
    except PasswordError as error:
        # Only a file that is added by itself is asked for its password.
        remedy = tr("Save it by itself, and add that file.")
        yield Unread(locate(name, None), f"{error.happened} {remedy}")
    except Exception as error:  # Parsers raise anything at a damaged file.
        fault = error if isinstance(error, DocumentError) else damaged(name)
        yield Unread(locate(name, None), str(fault))
