"""Reads a Pages, Numbers or Keynote file, or says how to export one that cannot be read."""

import io
import zipfile
from collections.abc import Iterator

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread
from hearthside.documents.outline import Block, by_headings, part_of
from hearthside.documents.readers.iwork.content import Content, in_reading_order, table_name
from hearthside.documents.readers.iwork.objects import Message, load_root
from hearthside.documents.readers.sheets.sheet import read_sheets
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Region, Slide

_PROGRAMS = {
    ".pages": ("Pages", "Word"),
    ".numbers": ("Numbers", "Excel"),
    ".key": ("Keynote", "PowerPoint"),
}
_PAGES_DOCUMENT, _FORM = 10000, 3


def read_iwork(file: SourceFile) -> Iterator[Finding]:
    export = _how_to_export(file.suffix)

    def member(ending: str) -> str | None:
        # A document that is a folder keeps that folder when it is zipped.
        found = (name for name in file.zip_members if f"/{name}".endswith(f"/{ending}"))
        return min(found, key=len, default=None)

    if member(".iwpv2") or member(".iwph"):
        raise DocumentError(
            tr(
                "{name} is protected by a password, and only a PDF can be opened with one.",
                name=file.name,
            ),
            export,
        )
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            if member("Index/Document.iwa"):
                yield from _read(file, load_root(archive))
            elif index := member("Index.zip"):
                with zipfile.ZipFile(io.BytesIO(archive.read(index))) as inner:
                    yield from _read(file, load_root(inner))
            elif preview := member("QuickLook/Preview.pdf"):
                yield from file.read_inner(file.name, archive.read(preview))
                reason = tr("It is from iWork ’09 or earlier, so only its saved preview was read.")
                yield Unread(Region("anything not in its preview"), f"{reason} {export}")
            else:
                raise DocumentError(
                    tr(
                        "{name} is from iWork ’09 or earlier, and has no preview to read.",
                        name=file.name,
                    ),
                    export,
                )
    except (DocumentError, ImportError):
        raise
    except Exception as error:  # Anything unexpected: a wrong guess at its meaning would be worse.
        raise DocumentError(
            tr("{name} is damaged, or from a version that Hearthside cannot read.", name=file.name),
            export,
        ) from error


def _how_to_export(suffix: str) -> str:
    if suffix not in _PROGRAMS:
        return tr(
            "Open it in the Apple program that made it, choose File › Export To › PDF,"
            " and add that file."
        )
    program, target = _PROGRAMS[suffix]
    return tr(
        "Open it in {program}, choose File › Export To › {target}, and add that file.",
        program=program,
        target=target,
    )


def _read(file: SourceFile, root: Message) -> Iterator[Finding]:
    if root.kind == _PAGES_DOCUMENT:
        return _pages(root)
    return _keynote(file, root.target(2)) if root.has(2) else _numbers(root.targets(1))


def _pages(document: Message) -> Iterator[Finding]:
    content, body = Content(), document.target(4)
    yield from by_headings(content.blocks(body))
    for page in sorted(document.target(3).inners(1), key=lambda page: page.number(1)):
        floating = (entry.target(1) for layer in (2, 3, 4) for entry in page.inners(layer))
        place = Region(f"boxes on p. {page.number(1) + 1}")
        yield part_of(place, content.drawn(in_reading_order(filter(None, floating))))
    stacked = (each for each in document.target(20).targets(1) if each is not body)
    # Each section has a layout for its first, even and odd pages, with headers and a letterhead.
    sections = [document.target(5), *(entry.target(2) for entry in body.inner(17).inners(1))]
    layouts = [section.target(field) for section in sections for field in (23, 24, 25)]
    margins = [each for layout in layouts for field in (1, 3, 2) for each in layout.targets(field)]
    in_margins = set(map(id, margins))
    yield part_of(Region("boxes"), content.drawn(e for e in stacked if id(e) not in in_margins))
    yield from content.ending(margins)


def _numbers(sheets: list[Message]) -> Iterator[Finding]:
    content = Content()
    # A form is only another view of a table.
    sheets = [sheet for sheet in sheets if sheet.kind != _FORM]
    for sheet in sheets:
        place, loose = Region(sheet.text(1)), list[Block]()
        for drawable in in_reading_order(sheet.targets(2)):
            if (name := table_name(drawable)) is None:
                loose += content.drawn([drawable])
                continue
            name = f"{sheet.text(1)}, {name}"
            title, table = content.table(drawable)
            yield part_of(place, [*loose, title])
            table.sheet.name = name
            yield from read_sheets([table.sheet])
            content.finish_table(table, name)
            loose = []
        yield part_of(place, loose)
    yield from content.ending(
        each for sheet in sheets for field in (15, 18, 16, 19) for each in sheet.targets(field)
    )


def _keynote(file: SourceFile, show: Message) -> Iterator[Finding]:
    def under(nodes: list[Message]) -> Iterator[Message]:
        for node in nodes:
            yield node
            yield from under(node.targets(1))

    content, tree = Content(), show.inner(3)
    # Newer files list the slides, and older ones nest them under a root.
    nodes = {id(node): node for node in under(tree.targets(2) or tree.target(1).targets(1))}
    file.check_pages(len(nodes))
    for number, slide in enumerate((node.target(2) for node in nodes.values()), 1):
        shown = [each for each in slide.targets(7) if each is not slide.target(20)]
        title = [each for each in shown if each is slide.target(5)]
        yield part_of(Slide(number), content.drawn([*title, *in_reading_order(shown)]))
        yield part_of(Slide(number, is_notes=True), content.drawn([slide.target(27).target(1)]))
    yield from content.ending([])
