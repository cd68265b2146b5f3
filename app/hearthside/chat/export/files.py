"""Saves a chat or one reply, in the format that the file's name asks for."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hearthside.chat.export import text
from hearthside.common.errors import UserError, file_errors
from hearthside.common.file_permissions import share_as_usual
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Message

# Takes a title and Markdown, and returns a PDF.
PdfPrinter = Callable[[str, str], bytes]

KINDS = (".docx", ".pdf", ".md", ".txt")


def check_target(target: Path, kinds: tuple[str, ...] = KINDS) -> None:
    """Raises a `UserError` if the file's type is not one of `kinds`, or its folder is missing.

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
    if not target.absolute().parent.is_dir():
        raise UserError(
            tr("Could not save {target}: there is no such folder.", target=target),
            tr("Choose a folder that exists."),
        )


def export_chat(conversation: Conversation, target: Path, print_pdf: PdfPrinter) -> None:
    check_target(target, (*KINDS, ".json"))
    if target.suffix.lower() == ".json":
        content = json.dumps(text.as_json(conversation), ensure_ascii=False, indent=2) + "\n"
    else:
        content = text.as_text(conversation, markdown=target.suffix.lower() != ".txt", quotes=True)
    _save(conversation.chat.title, content, target, print_pdf)


def export_reply(title: str, reply: Message, target: Path, print_pdf: PdfPrinter) -> None:
    check_target(target)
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
    unfinished = target.with_name(f".{target.name}.part")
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
