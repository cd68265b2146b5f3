"""Reads Word and PowerPoint files, old and new, with office-oxide. Tracked changes are accepted."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any, Literal, cast

import office_oxide

from hearthside.documents.document import Finding
from hearthside.documents.outline import Heading, by_headings, struck_out, table_row, text_of
from hearthside.documents.readers import embedded
from hearthside.documents.readers.clause_numbers import ClauseNumbers
from hearthside.documents.readers.numbering import list_marker
from hearthside.documents.readers.repairs import repaired_ooxml
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Region, Section, Slide
from hearthside.domain.parts import Part

Node = dict[str, Any]

# More than this, and the document is not merely a wrapper around pasted scans.
_LITTLE_TEXT = 200
_NOTE = re.compile(r"\[(note|endnote) #(\w+)\]")


def read_word(file: SourceFile) -> Iterator[Finding]:
    repaired, sections = _parse(file)
    _label_paragraphs([each.get("elements") for each in sections], ClauseNumbers(repaired))
    return _with_pictures(file, sections, list(_pages(sections)))


def read_slides(file: SourceFile) -> Iterator[Finding]:
    _, sections = _parse(file)
    file.check_pages(len(sections))
    return _with_pictures(file, sections, list(_slides(sections)))


def _parse(file: SourceFile) -> tuple[bytes, list[Node]]:
    """Returns the file as it was repaired for parsing, and the sections of its tree."""
    repaired = repaired_ooxml(file.data) if file.is_zip else file.data
    kind = cast(Literal["doc", "docx", "ppt", "pptx"], file.format)
    return repaired, office_oxide.Document.from_bytes(repaired, kind).to_ir()["sections"]


def _with_pictures(
    file: SourceFile, sections: Sequence[Node], parts: Sequence[Part]
) -> Iterator[Finding]:
    """Yields the parts, then reads the pictures if there is little text, or names them."""
    yield from parts
    if not file.is_zip:
        yield from embedded.unread_pictures(_count_images(sections))
        return
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        unread = list(embedded.unread_members(archive))
        pictures = embedded.large_pictures(archive)
        if pictures and sum(len(part.text) for part in parts) < _LITTLE_TEXT:
            from hearthside.documents.readers.scans.ocr import read_pictures

            yield from read_pictures(archive.read(picture) for picture in pictures)
            unread = [each for each in unread if each.location != embedded.PICTURES]
        yield from unread


def _label_paragraphs(node: object, numbers: ClauseNumbers) -> None:
    if isinstance(node, dict) and node.get("type") in ("paragraph", "heading"):
        text = "".join(span.get("text", "") for span in node.get("content", ()))
        label = (numbers.of_heading if node["type"] == "heading" else numbers.of_paragraph)(text)
        node["label"] = f"{label} " if label else ""
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            _label_paragraphs(child, numbers)


def _slides(sections: Sequence[Node]) -> Iterator[Part]:
    for number, slide in enumerate(sections, 1):
        yield Part(Slide(number), _text(slide.get("elements", ())))
        notes = slide.get("speaker_notes") or ()
        yield Part(Slide(number, is_notes=True), notes if isinstance(notes, str) else _text(notes))


def _pages(sections: Sequence[Node]) -> Iterator[Part]:
    elements = [element for section in sections for element in section.get("elements", ())]
    notes = [each for each in elements if each["type"] in ("footnote", "endnote")]
    body = (each for each in elements if each["type"] not in ("footnote", "endnote"))
    parts = [*by_headings(block for element in body for block in _blocks(element))]
    # The tree has the notes' ids; a reader knows them by the order in which they are met.
    order: dict[str, dict[str, int]] = {"note": {}, "endnote": {}}

    def renumbered(mark: re.Match[str]) -> str:
        return f"[{mark[1]} {order[mark[1]].setdefault(mark[2], len(order[mark[1]]) + 1)}]"

    for part in (*parts, Part(Region("notes and comments"), _text(notes))):
        location = part.location
        if isinstance(location, Section):
            location = Section(_NOTE.sub("", location.heading).strip())
        yield Part(location, _NOTE.sub(renumbered, part.text))
    # Every section may repeat the same ones.
    margins = dict.fromkeys(
        _text(value.get("content", ()))
        for section in sections
        for key, value in section.items()
        if re.search("(header|footer)$", key) and isinstance(value, dict)
    )
    yield Part(Region("header and footer"), "\n".join(filter(None, margins)))


def _text(nodes: Sequence[Node]) -> str:
    blocks = (block for node in nodes for block in _blocks(node))
    return "\n".join(filter(str.strip, map(text_of, blocks)))


def _blocks(node: Node) -> Iterator[str | Heading]:
    match node.get("type"):
        case "heading":
            yield Heading(_inline(node))
        case "paragraph":
            yield _inline(node)
        case "table":
            yield from _rows(node)
        case "list":
            yield from _items(node, "")
        case "footnote" | "endnote":
            label = _note_label(node["type"], node.get("id"))
            if node.get("author"):
                label = f"comment by {node['author']}"
            yield f"[{label}] {_text(node['content'])}"
        case _:
            # A text box, or a kind that a later version of the library adds.
            content = node.get("content") or node.get("text") or ()
            if isinstance(content, str):
                yield content
            else:
                for child in content:
                    yield from _blocks(child)


def _inline(node: Node) -> str:
    text: str = node.get("label", "")
    for span in node.get("content", ()):
        kind = span.get("type", "")
        if kind.endswith("note_ref"):
            text += f" [{_note_label(kind, span.get('note_id'))}]"
        elif kind == "line_break":
            text += "\n"
        else:
            more = span.get("text") or _inline(span)
            if span.get("strikethrough"):
                more = struck_out(more)
            raised = "super" in str(span.get("vertical_align", "")).lower()
            # Or 10² would read as 102.
            text += f"^{more}" if raised and (text[-1:] + more[:1]).isdigit() and text else more
    return text


def _note_label(kind: str, number: object) -> str:
    return f"{'note' if kind.startswith('foot') else 'endnote'} #{number}"


def _rows(table: Node) -> Iterator[str]:
    # A merged cell is given once; the columns that it covers are left empty, to keep the others.
    covered: dict[int, int] = {}
    for row in table.get("rows", ()):
        cells: list[str] = []
        above = {column for column, rows in covered.items() if rows}
        covered = {column: covered[column] - 1 for column in above}
        for cell in row.get("cells", ()):
            while len(cells) in above:
                cells.append("")
            for extra in range(min(cell.get("col_span", 1), 100) or 1):
                covered[len(cells)] = max(0, cell.get("row_span", 1) - 1)
                cells.append("" if extra else _text(cell.get("content", ())))
        yield cells[0] if len(cells) == 1 else table_row(cells)


def _items(node: Node, indent: str) -> Iterator[str]:
    style = node.get("style") or ("decimal" if node.get("ordered") else "bullet")
    for number, item in enumerate(node.get("items", ()), node.get("start_number") or 1):
        if text := _text(content := item.get("content", ())):
            label = content[0].get("label")
            # A slide's lists are counted here. Word's have their labels, or else get a dash.
            marker = list_marker(style if node.get("ordered") and label is None else "", number)
            yield indent + (text if label else f"{marker} {text}")
        if nested := item.get("nested"):
            yield from _items(nested, indent + "  ")


def _count_images(node: object) -> int:
    if isinstance(node, dict):
        return 1 if node.get("type") == "image" else sum(map(_count_images, node.values()))
    return sum(map(_count_images, node)) if isinstance(node, list) else 0
