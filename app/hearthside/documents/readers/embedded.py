"""Finds what an Office or OpenDocument file holds besides text."""

import re
import zipfile
from collections.abc import Iterator

from hearthside.documents.document import Unread
from hearthside.domain.locations import Region

_PICTURE = re.compile(r"(^|/)(media|Pictures)/[^/]+$")
_OBJECT = re.compile(r"/embeddings/[^/]+$|^Object \d+(/content.xml)?$")
_CHART = re.compile(r"/charts/chart[^/]*\.xml$")
# Smaller ones are bullets, rules and logos.
SMALLEST_PICTURE_BYTES = 10_000
PICTURES = Region("pictures")


def is_picture(member: zipfile.ZipInfo) -> bool:
    return bool(_PICTURE.search(member.filename))


def large_pictures(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Lists the pictures that may hold text, in the order in which they were put in."""
    found = (
        m for m in archive.infolist() if is_picture(m) and m.file_size >= SMALLEST_PICTURE_BYTES
    )
    return sorted(found, key=lambda member: (len(member.filename), member.filename))


def unread_pictures(count: int) -> Iterator[Unread]:
    if count:
        yield Unread(PICTURES, f"Any text inside pictures was not read ({count:,} in all).")


def unread_members(archive: zipfile.ZipFile, charts: bool = False) -> Iterator[Unread]:
    """Names the pictures and objects that are not read, and with `charts` the charts too."""
    yield from unread_pictures(len(large_pictures(archive)))
    names = archive.namelist()
    chart_count = sum(bool(_CHART.search(name)) for name in names)
    if charts and chart_count:
        yield Unread(
            Region("charts"), f"Charts were not read, only the cells ({chart_count:,} in all)."
        )
    if not charts and (
        count := sum(_has_gaps(archive.read(name)) for name in names if _CHART.search(name))
    ):
        yield Unread(
            Region("charts"), f"Figures may be out of step in charts with gaps ({count:,} in all)."
        )
    # Each chart keeps its figures in an embedded workbook of its own.
    if (count := sum(bool(_OBJECT.search(name)) for name in names) - chart_count) > 0:
        yield Unread(
            Region("embedded files"), f"Files and objects in it were not read ({count:,} in all)."
        )


def _has_gaps(chart: bytes) -> bool:
    """Tells whether a series has a gap. The parser closes it up, which shifts later figures."""
    series = re.findall(rb'<c:numCache>.*?<c:ptCount val="(\d+)"(.*?)</c:numCache>', chart, re.S)
    return any(points.count(b"<c:pt ") < int(count) for count, points in series)
