"""Lists an Office file's segments, and saves it with edits to them."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.common.text import xml_safe
from hearthside.documents.editable import SUFFIXES, Edit, EditableText, applied
from hearthside.documents.editing.container import Container, name_of
from hearthside.documents.editing.revisions import Revisions
from hearthside.documents.editing.slides import slide_stretches
from hearthside.documents.editing.stretches import Run, Steps, Stretch, retype
from hearthside.documents.editing.word import word_stretches
from hearthside.documents.editing.workbook import Workbook


class OfficeFile:
    def __init__(self, data: bytes, with_margins: bool) -> None:
        """`with_margins` takes in a Word file's notes, headers and footers."""
        self._file = file = Container(data)
        self._kind = name_of(file.root(file.main))
        self._workbook = Workbook(file) if self._kind == "workbook" else None
        if self._workbook:
            self._stretches, self._left_out = self._workbook.stretches()
        elif self._kind == "presentation":
            self._stretches, self._left_out = slide_stretches(file)
        else:
            self._stretches, self._left_out = word_stretches(file, with_margins)
        for first in self._stretches[:1]:
            first.lead = first.lead.lstrip("\n")

    def text(self) -> EditableText:
        content_type = self._file.main_content_type.lower()
        traits = "".join(t for t in ("macro", "template", "slideshow") if t in content_type)
        segments = tuple(each.segment() for each in self._stretches)
        return EditableText(SUFFIXES[self._kind][traits], segments, tuple(self._left_out))

    def edited(self, edits: Sequence[Edit], text_before: str, is_tracked: bool) -> bytes:
        """Makes edits to the text, each within one segment. Only Word can track them.

        `text_before` is the start of the text that they were made for.
        """
        if not self.text().text.startswith(text_before):
            raise DocumentError(
                tr("The job was done by a version of Hearthside that read the file differently."),
                tr("Run the job again, or save the result as text."),
            )
        work: list[tuple[Run, Steps]] = []
        for first, its_edits in self._by_stretch(edits).items():
            safe = [Edit(e.start, e.end, xml_safe(e.new)) for e in its_edits]
            for stretch in (first, *first.twins):
                # A workbook's twins may differ in their capitals.
                whole = [Edit(0, len(stretch.text), applied(first.text, safe))]
                work += stretch.steps(safe if stretch.text == first.text else whole).items()
        roots = {run.node.getroottree().getroot() for run, _ in work}
        write = Revisions(roots).track if is_tracked and self._kind == "document" else retype
        for run, steps in work:
            write(run, steps)
        for root in roots:
            self._file.touch(root)
        if self._workbook and work:
            self._workbook.repair()
        return self._file.saved()

    def _by_stretch(self, edits: Sequence[Edit]) -> dict[Stretch, list[Edit]]:
        ends = list(accumulate(len(each.lead) + len(each.text) for each in self._stretches))
        found: dict[Stretch, list[Edit]] = {}
        for edit in edits:
            stretch = self._stretches[at := bisect_left(ends, edit.end)]
            found.setdefault(stretch, []).append(edit.shifted(len(stretch.text) - ends[at]))
        return found
