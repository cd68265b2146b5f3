"""Finds what an Office or OpenDocument file holds besides text."""

import re
import zipfile
from collections.abc import Container, Iterable, Iterator
from pathlib import PurePosixPath

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note, Unread
from hearthside.domain.locations import Region

_PICTURE = re.compile(r"(^|/)(media|Pictures)/[^/]+$")
_OBJECT = re.compile(r"/embeddings/[^/]+$|^Object \d+(/content.xml)?$")
_CHART_LINKS = re.compile(r"/charts/_rels/")
# Smaller ones are bullets, rules and logos.
SMALLEST_PICTURE_BYTES = 10_000
# Only a note, since most letters have a logo and a warning on each would go unheeded.
PICTURES_PASSED_OVER = Note(tr("Pictures such as logos and stamps were not read."))


def unread_pictures(count: int) -> Iterator[Unread]:
    if count:
        yield Unread(
            Region("pictures"),
            tr("Any text inside pictures was not read ({count:,} in all).", count=count),
        )


def pictures_by_size(byte_counts: Iterable[int]) -> Iterator[Finding]:
    """Names the pictures of a file in which none is read."""
    are_large = [count >= SMALLEST_PICTURE_BYTES for count in byte_counts]
    yield from unread_pictures(sum(are_large))
    if not all(are_large):
        yield PICTURES_PASSED_OVER


def unread_objects(count: int) -> Iterator[Unread]:
    if count:
        yield Unread(
            Region("embedded files"),
            tr("Files and objects in it were not read ({count:,} in all).", count=count),
        )


def unread_members(
    archive: zipfile.ZipFile, already_read: Container[str] = ()
) -> Iterator[Finding]:
    """Names the pictures and objects that are not read."""
    sizes = (each.file_size for each in archive.infolist() if _PICTURE.search(each.filename))
    yield from pictures_by_size(sizes)
    names = archive.namelist()
    # A chart keeps its figures in an embedded workbook too.
    of_charts = b"".join(archive.read(name) for name in names if _CHART_LINKS.search(name))
    objects = (name for name in names if _OBJECT.search(name) and name not in already_read)
    yield from unread_objects(
        sum(f"/{PurePosixPath(name).name}".encode() not in of_charts for name in objects)
    )
