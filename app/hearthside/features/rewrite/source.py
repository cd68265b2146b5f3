"""Gets the text that a rewrite works on: from the file itself, if that can be edited."""

from dataclasses import replace
from pathlib import PurePath

from hearthside.chat.tasks.plan import TaskInput
from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.full_text import whole_text
from hearthside.documents.editable import EditableText
from hearthside.features.rewrite.names import has_words
from hearthside.features.rewrite.task import Rewrite

_HAVE_NO_LAYOUT = (".txt", ".md", ".markdown", "")
_EDITABLE = (".docx", ".pptx", ".xlsx")


def source_for(rewrite: Rewrite, given: TaskInput) -> tuple[Rewrite, str, EditableText | None]:
    """Returns the rewrite with what is known of its source, the text, and that text's file."""
    text = rewrite.text_in(given.question.text).rstrip()
    unread = tuple(gap for attachment in given.attachments for gap in attachment.unread)
    rewrite = replace(rewrite, unread=unread)
    if text:
        return replace(rewrite, characters=len(text)), text, None
    files = [each for each in given.attachments if each.has_text]
    # A job that began on the bare text has to go on with that.
    if len(files) == 1 and (rewrite.file_id or not rewrite.pieces):
        on_file = replace(rewrite, file_id=files[0].id, file_name=files[0].name)
        try:
            editable = on_file.file(given.documents).text()
        except DocumentError:
            if rewrite.pieces:
                raise
        else:
            if any(has_words(each.text) for each in editable.segments):
                text = editable.text
                on_file = replace(on_file, file_suffix=editable.suffix, left_out=editable.left_out)
                return replace(on_file, characters=len(text)), text, editable
    text = "\n\n".join(whole_text(given.documents.document(each.id)) for each in files).rstrip()
    suffixes = ["" if each.is_recording else PurePath(each.name).suffix.lower() for each in files]
    note = _why_layout_is_lost(suffixes)
    return replace(rewrite, characters=len(text), file_id="", layout_note=note), text, None


def _why_layout_is_lost(suffixes: list[str]) -> str:
    if all(each in _HAVE_NO_LAYOUT for each in suffixes):
        return ""
    if len(suffixes) > 1:
        advice = tr("To keep a file's layout, do one file at a time.")
    elif suffixes[0] in _EDITABLE:
        advice = tr("To keep the layout, save the file again in Office and add it anew.")
    else:
        advice = tr("To keep the layout, add the file as .docx, .pptx or .xlsx.")
    return tr("This can be saved only as text. {advice}", advice=advice)
