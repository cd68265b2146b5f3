"""Reads an EPUB book, whose chapters are web pages."""

import posixpath
import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread, damaged
from hearthside.documents.encoding import decode
from hearthside.documents.outline import Block, by_headings, part_of
from hearthside.documents.readers.embedded import pictures_by_size
from hearthside.documents.readers.html import mail_lines
from hearthside.documents.readers.office.content import link_lines
from hearthside.documents.readers.office.package import Package, child
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import LINKS, Region

# An HTML parser would take whatever follows one of these for its content.
_SELF_CLOSED = re.compile(r"<(?!br\b)(\w+)(\s[^<>]*)?/>")


def read_epub(file: SourceFile) -> Iterator[Finding]:
    package = Package(file.data)
    main = child(package.xml("META-INF/container.xml"), ".//rootfile").get("full-path", "")
    book = package.xml(main)
    paths, kinds = {}, {}
    for item in book.iterfind("manifest/item"):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(main), item.get("href", "")))
        paths[item.get("id")], kinds[path] = path, item.get("media-type", "")
    if not (chapters := [paths.get(each.get("idref"), "") for each in book.iter("itemref")]):
        raise damaged(file.name)
    # Books that anyone may read still lock their fonts.
    locked = package.xml("META-INF/encryption.xml").iter("CipherReference")
    if {each.get("URI") for each in locked}.intersection(chapters):
        raise DocumentError(
            tr("{name} is locked.", name=file.name), tr("Use a copy that is not protected.")
        )

    sheets = b"".join(package.read(path) for path, kind in kinds.items() if kind == "text/css")
    style = f"<style>{sheets.decode(errors='replace')}</style>"
    blocks, links = list[Block](), list[str]()
    for number, path in enumerate(chapters, 1):
        if not (data := package.read(path)) or not (decoded := decode(data)):
            yield Unread(
                Region(tr("chapter {number}", number=number)),
                tr("It is missing from the file, or damaged."),
            )
            continue
        yield from decoded.findings
        html = _SELF_CLOSED.sub(r"<\1\2></\1>", decoded.text)
        blocks += (line.block for line in mail_lines(html + style))
        for link in LexborHTMLParser(html).css("a[href*=':']"):
            links += link_lines(link.text(), link.attributes["href"] or "")
    yield from by_headings(blocks)
    yield part_of(LINKS, dict.fromkeys(links))
    pictures = (package.read(path) for path, kind in kinds.items() if kind.startswith("image/"))
    yield from pictures_by_size(map(len, pictures))
