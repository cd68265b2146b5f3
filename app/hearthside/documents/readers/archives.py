"""Reads all the files in a zip as one document, whose places name them."""

from collections.abc import Iterator
from functools import partial

from hearthside.common.i18n import tr
from hearthside.documents.document import MOST_FILES, Finding, Unread, unsupported
from hearthside.documents.readers.inner_files import inner_file
from hearthside.documents.source_file import SourceFile
from hearthside.documents.zip_files import Member, list_members
from hearthside.domain.locations import ZipMember


def read_zip(file: SourceFile) -> Iterator[Finding]:
    def read(member: Member) -> Iterator[Finding]:
        return file.read_inner(member.name, member.load())

    if (members := list_members(file.name, file.data, file.allowance)) is None:
        raise unsupported(file.name)
    for member in members:
        if not file.allowance.files:
            reason = tr(
                "Only {n} files can be read at once, so this and any after it were left out.",
                "",
                MOST_FILES,
            )
            yield Unread(ZipMember(member.name), reason)
            return
        file.allowance.files -= 1
        yield from inner_file(ZipMember, member.name, partial(read, member))
