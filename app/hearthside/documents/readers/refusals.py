"""Refuses the files that are recognized but cannot be read, each with its own advice."""

from typing import NoReturn

from hearthside.common.errors import DocumentError
from hearthside.documents.document import damaged, unsupported
from hearthside.documents.source_file import SourceFile


def refuse_locked(file: SourceFile) -> NoReturn:
    raise DocumentError(
        f"{file.name} is protected by a password, and only a PDF can be opened with one.",
        "Open it in its own program, and save a copy with no password.",
    )


def refuse_archive(file: SourceFile) -> NoReturn:
    raise DocumentError(
        f"{file.name} is an archive, not a document.", "Unpack it, and choose its files."
    )


def refuse_damaged(file: SourceFile) -> NoReturn:
    raise damaged(file.name)


def refuse_unsupported(file: SourceFile) -> NoReturn:
    raise unsupported(file.name)
