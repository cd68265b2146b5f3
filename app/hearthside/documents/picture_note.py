"""Notes, once for a file, that only the words of its pictures were read."""

from collections.abc import Iterable, Iterator

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note
from hearthside.domain.parts import Part


def with_picture_note(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Also passes each note on only once, since every scanned page gives the same one."""
    has_picture = has_drawing = False
    noted: set[Note] = set()
    for finding in findings:
        if isinstance(finding, Note):
            if finding in noted:
                continue
            noted.add(finding)
        elif isinstance(finding, Part) and finding.text:
            has_picture |= finding.location.innermost.is_picture
            has_drawing |= finding.location.innermost.is_drawing
        yield finding
    if has_drawing:
        yield Note(
            tr(
                "It holds a chart or a drawing. Only the words were read, not the bars, lines"
                " or shapes, so answers about it may be wrong."
            )
        )
    elif has_picture:
        yield Note(tr("Only the words in a picture are read, not what it shows."))
