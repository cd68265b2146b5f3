"""Reads the editable text of an attached Office file, and saves that file with edits."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.attachments.document_cache import DocumentCache
from hearthside.common.cancellation import is_cancelled
from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.editable import Edit, EditableText


@dataclass(frozen=True)
class OfficeAttachment:
    documents: DocumentCache
    id: str
    name: str
    # Whether a Word file's text takes in its notes, headers and footers.
    with_margins: bool

    def text(self) -> EditableText:
        from hearthside.documents.reader import DocumentReader

        with DocumentReader() as reader:
            return reader.editable_text(self.name, self._data(), self.with_margins, is_cancelled)

    def edited(self, edits: Sequence[Edit], text_before: str, is_tracked: bool) -> bytes:
        """`text_before` is the start of the text that the edits were made for."""
        from hearthside.documents.reader import DocumentReader

        with DocumentReader() as reader:
            return reader.edited(
                self.name, self._data(), self.with_margins, edits, text_before, is_tracked
            )

    def _data(self) -> bytes:
        if data := self.documents.office_file(self.id):
            return data
        raise DocumentError(
            tr("This chat has no copy of {name} as it was.", name=self.name),
            tr("Add the file again and repeat the job, or save the result as text."),
        )
