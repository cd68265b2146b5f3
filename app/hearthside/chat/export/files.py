"""Saves a chat or one reply, in the format that the file's name asks for."""

import errno
import json
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.export import text
from hearthside.chat.export.spreadsheet import (
    SPREADSHEET_KINDS,
    as_csv,
    as_xlsx,
    grids_in,
    has_a_table,
)
from hearthside.chat.tasks.task import task_of
from hearthside.common.errors import UserError, file_errors
from hearthside.common.file_permissions import share_as_usual
from hearthside.common.i18n import tr
from hearthside.common.text import DIRECTION_CONTROLS
from hearthside.domain.conversation import Conversation
from hearthside.domain.grids import Grid
from hearthside.domain.ids import new_id
from hearthside.domain.messages import Message

# Takes a title and Markdown, and returns a PDF.
PdfPrinter = Callable[[str, str], bytes]

KINDS = (".docx", ".pdf", ".md", ".txt")
# What Windows forbids in a name, and the controls that could disguise one.
_NOT_IN_NAMES = re.compile(rf'[\x00-\x1f<>:"/\\|?*{DIRECTION_CONTROLS}\ud800-\udfff]')
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
# A chat is often named after a file.
_SUFFIX = re.compile(r"(?<=\S)\.(?:[a-z]{2,4}|[a-z]\d[a-z]|[a-z]{2}\d)\b(?=[ :,]|$)|\.[A-Z]{3,4}$")
_LONGEST_NAME = 80
# Of the 255 that a name may have, this leaves some for its suffix.
_LONGEST_NAME_BYTES = 240


def suggested_name(title: str) -> str:
    """Turns a title into a file's name, without a suffix, that every system accepts."""
    words = _NOT_IN_NAMES.sub("", " ".join(_SUFFIX.sub("", title).replace(".", " ").split()))
    name = words[:_LONGEST_NAME].encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip()
    return tr("Chat") if not name or _WINDOWS_DEVICES.fullmatch(name) else name


def check_not_a_source(target: Path, sources: Iterable[str]) -> None:
    """Refuses to save over a file that a command was given."""
    for source in sources:
        with suppress(OSError):
            if target.samefile(source):
                raise UserError(
                    tr("Saving as {target} would replace the original.", target=target),
                    tr("Choose another name, or add --overwrite if that is what you want."),
                )


def check_target(target: Path, kinds: tuple[str, ...] = KINDS) -> None:
    """Raises a `UserError` if the file's type is not one of `kinds`, or it could not be saved.

    Call it before minutes are spent on what is to go in the file.
    """
    if target.suffix.lower().replace(".markdown", ".md") not in kinds:
        raise UserError(
            tr("This cannot be saved as “{name}”.", name=target.name),
            tr(
                "Choose a name that ends in {extensions} or {last_extension}.",
                extensions=", ".join(kinds[:-1]),
                last_extension=kinds[-1],
            ),
        )
    if not os.path.isdir(target.absolute().parent):  # noqa: PTH112
        raise UserError(
            tr("Could not save {target}: there is no such folder.", target=target),
            tr("Choose a folder that exists."),
        )
    with file_errors(tr("Could not save {target}", target=target)):
        _check_name(target)
        # Only trying tells whether a folder takes new files.
        (trial := _temporary_beside(target)).touch()
        trial.unlink()


def _check_name(target: Path) -> None:
    try:
        is_folder = stat.S_ISDIR(target.stat().st_mode)
    except FileNotFoundError:
        return
    except OSError as error:
        if error.errno != errno.ENAMETOOLONG:
            raise
        raise UserError(
            tr("The name “{name}” is too long for a file.", name=target.name),
            tr("Choose a shorter name."),
        ) from error
    if is_folder:
        raise UserError(tr("{target} is a folder.", target=target), tr("Choose another name."))


def _temporary_beside(target: Path) -> Path:
    # Not after the target, whose name may be as long as any can be, and which another process may
    # be writing too.
    return target.with_name(f".hearthside-{new_id()}.part")


def export_chat(conversation: Conversation, target: Path, print_pdf: PdfPrinter) -> None:
    check_target(target, (*KINDS, ".json"))
    if target.suffix.lower() == ".json":
        content = json.dumps(text.as_json(conversation), ensure_ascii=False, indent=2) + "\n"
    else:
        content = text.as_text(conversation, markdown=target.suffix.lower() != ".txt")
    _save(conversation.chat.title, content, target, print_pdf)


def kinds_for(reply: Message) -> tuple[str, ...]:
    """Lists the formats that a reply can be saved in, the likeliest first."""
    usual = (*SPREADSHEET_KINDS, *KINDS) if has_a_table(reply) else KINDS
    own = task.own_suffix if (task := task_of(reply)) else ""
    return tuple(dict.fromkeys(filter(None, (own, *usual))))


def export_grids(grids: Sequence[Grid], target: Path) -> None:
    check_target(target, SPREADSHEET_KINDS)
    if not grids:
        raise UserError(tr("There is no table to save."), tr("Choose another kind of file."))
    write_atomically(target, as_csv(grids) if target.suffix.lower() == ".csv" else as_xlsx(grids))


def export_reply(
    title: str,
    reply: Message,
    target: Path,
    print_pdf: PdfPrinter,
    documents: DocumentCache,
    is_tracked: bool = True,
) -> None:
    check_target(target, kinds_for(reply))
    task = task_of(reply)
    if task and target.suffix.lower() == task.own_suffix and (is_tracked or task.has_clean_form):
        write_atomically(target, task.as_own_file(documents, is_tracked))
        return
    if target.suffix.lower() in SPREADSHEET_KINDS:
        export_grids(grids_in(reply), target)
        return
    content = text.reply_as_text(title, reply, markdown=target.suffix.lower() != ".txt")
    _save(title, content, target, print_pdf)


def _save(title: str, content: str, target: Path, print_pdf: PdfPrinter) -> None:
    match target.suffix.lower():
        case ".docx":
            from hearthside.chat.export.word import as_docx

            data = as_docx(title, content)
        case ".pdf":
            data = print_pdf(title, content)
        case _:
            data = content.encode()
    write_atomically(target, data)


def write_atomically(target: Path, data: bytes) -> None:
    """Writes a file atomically: all of the data, or none of it."""
    with open_atomically(target) as file:
        file.write(data)


@contextmanager
def open_atomically(target: Path, is_private: bool = False) -> Iterator[BinaryIO]:
    """Opens a file to be written atomically.

    The data goes to a temporary file beside the target, so that a full disk leaves an earlier file
    as it was.
    """
    unfinished = _temporary_beside(target)
    with file_errors(tr("Could not save {target}", target=target)):
        try:
            with unfinished.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if not is_private:
                share_as_usual(unfinished)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
