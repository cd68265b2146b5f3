"""Refuses the files that cannot be read, each with its own advice."""

from typing import NoReturn

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.document import damaged, unsupported
from hearthside.documents.source_file import SourceFile


def refuse_locked(file: SourceFile) -> NoReturn:
    raise DocumentError(
        tr(
            "{name} is protected by a password, and only a PDF can be opened with one.",
            name=file.name,
        ),
        tr(
            "Open it in its own program, remove the password (in Office, under File ›"
            " Info › Protect), and save a copy."
        ),
    )


def refuse_archive(file: SourceFile) -> NoReturn:
    raise DocumentError(
        tr("{name} is a kind of archive that Hearthside cannot open.", name=file.name),
        tr(
            "Unpack it (on Windows right-click it and choose Extract All, on a Mac"
            " double-click it), and add the folder. If that fails, ask the sender for an"
            " ordinary zip file."
        ),
    )


def refuse_damaged(file: SourceFile) -> NoReturn:
    raise damaged(file.name)


def refuse_unsupported(file: SourceFile) -> NoReturn:
    raise unsupported(file.name)
