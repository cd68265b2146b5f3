"""Reads a web page or an email's HTML as the text that a browser would show. Nothing is fetched."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hearthside.documents.document import Finding, Unread
from hearthside.documents.outline import Block, Heading, by_headings, part_of, struck_out
from hearthside.documents.readers.embedded import SMALLEST_PICTURE_BYTES, unread_pictures
from hearthside.documents.readers.html_colours import marked, name_of, named_in
from hearthside.documents.readers.html_styles import Styles, is_hidden
from hearthside.documents.readers.html_tables import Cell, Line, joined_tables, table_lines
from hearthside.documents.readers.inner_files import ONLY_A_LINK
from hearthside.documents.readers.numbering import list_marker
from hearthside.documents.readers.symbol_fonts import to_unicode
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import MailAttachment, Region

_NOT_SHOWN = {"script", "style", "template", "xml", "iframe", "noembed", "noframes"}
_STRUCK = {"del", "s", "strike"}
_LIST_STYLES = {"a": "lower_alpha", "A": "upper_alpha", "i": "lower_roman", "I": "upper_roman"}
_LIST_STYLES |= {name.replace("_", "-"): name for name in _LIST_STYLES.values()}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "br", "caption", "center", "dd"),
    *("details", "div", "dt", "fieldset", "figcaption", "footer", "form", "header", "hr", "legend"),
    *("li", "main", "nav", "ol", "option", "p", "pre", "section", "summary", "table", "td", "th"),
    *("text", "title", "ul"),
}
# XHTML may close these so. An HTML parser would take the rest of the page for their content.
_SELF_CLOSED = re.compile(r"<(?:script|style|title|textarea|iframe)\b[^<>]*/>", re.I)
# A picture that is shown smaller than this is a logo, a banner or an icon.
_LEAST_WIDTH, _LEAST_HEIGHT = 300, 200
# As Outlook and Gmail show a file that is shared from a drive in place of being attached.
_FILE_NAME = re.compile(r"[^/]{1,200}\.(?:pdf|docx?|xls[xm]?|pptx?|od[tsp]|csv|zip)", re.I)
_ORDINAL_ENDING = re.compile("st|nd|rd|th|[eè]re?|[eè]me|e|[oaºª]")
# Stands for the end of a line in text whose line breaks count. The parser leaves none in a text.
_BREAK = "\0"


def read_web_page(file: SourceFile) -> Iterator[Finding]:
    page = _parsed(file.text)
    walker = _Walker(page, named_in)
    yield from by_headings(line.block for line in walker.lines(page.root))
    # A script may show it, as with tabs and folded sections. With none, nobody ever sees it.
    if page.css_first("script"):
        hidden = (line.block for node in walker.hidden for line in walker.lines(node))
        yield part_of(Region("hidden text"), hidden)
    yield from _unread_pictures(page)


def unread_in_mail(html: str) -> Iterator[Finding]:
    """Names the pictures that are not attached, and the files that are only linked."""
    page = _parsed(html)
    yield from _unread_pictures(page)
    texts = (" ".join(link.text().split()) for link in page.css("a[href^=http]"))
    for name in dict.fromkeys(filter(_FILE_NAME.fullmatch, texts)):
        yield Unread(MailAttachment(name), ONLY_A_LINK)


def _unread_pictures(page: LexborHTMLParser) -> Iterator[Finding]:
    return unread_pictures(sum(map(_is_large_and_unread, page.css("img"))))


def _is_large_and_unread(picture: LexborNode) -> bool:
    source = picture.attributes.get("src") or ""
    width, height = _number(picture, "width"), _number(picture, "height")
    if source.startswith("data:") and len(source) * 3 // 4 >= SMALLEST_PICTURE_BYTES:
        return True
    return width >= _LEAST_WIDTH and height >= _LEAST_HEIGHT and not source.startswith("cid:")


def mail_lines(html: str, colours_to_mark: Callable[[str], set[str]] = named_in) -> list[Line]:
    """Reads an email's HTML, which has no title to show and runs no script."""
    page = _parsed(html)
    walker = _Walker(page, colours_to_mark)
    page.strip_tags(["title"])
    return walker.lines(page.body)


def _parsed(html: str) -> LexborHTMLParser:
    return LexborHTMLParser(_SELF_CLOSED.sub("", html))


@dataclass
class _List:
    style: str
    next_number: int


@dataclass(frozen=True)
class _Context:
    """Holds what an element hands down to those inside it."""

    quote_depth: int = 0
    font: str = ""
    # The names of the text's colour, and of the colour behind it.
    ink: str = ""
    shade: str = ""
    is_struck: bool = False
    is_heading: bool = False
    keeps_lines: bool = False
    # Whether each element directly inside it is a box of its own.
    sets_apart: bool = False
    items: _List | None = None
    rows: list[list[Cell]] | None = None


class _Walker:
    def __init__(self, page: LexborHTMLParser, colours_to_mark: Callable[[str], set[str]]) -> None:
        self.hidden: list[LexborNode] = []
        self._styles = Styles(" ".join(node.text() for node in page.css("style")))
        self._lines: list[Line] = []
        self._colours = colours_to_mark(page.body.text(separator=" ") if page.body else "")
        # The open line, as runs of text: whether each is struck out, and the colour to mark.
        self._runs: list[tuple[tuple[bool, str], list[str]]] = []
        self._marker = ""

    def lines(self, root: LexborNode | None) -> list[Line]:
        self._lines = []
        # No recursion, since tags that are never closed nest thousands deep.
        stack = [self._element(root, {}, _Context())] if root else []
        while stack:
            node, context = next(stack[-1], (None, _Context()))
            if node is None:
                stack.pop()
            elif node.is_text_node:
                text = to_unicode(context.font, node.text_content or "")
                self._write(text.replace("\n", _BREAK) if context.keeps_lines else text, context)
            elif node.is_element_node and node.tag not in _NOT_SHOWN:
                style = self._styles.of(node)
                if is_hidden(style):
                    self.hidden.append(node)
                else:
                    stack.append(self._element(node, style, context))
        self._end_line(_Context())
        return joined_tables(self._lines)

    def _element(
        self, node: LexborNode, style: dict[str, str], outer: _Context
    ) -> Iterator[tuple[LexborNode, _Context]]:
        """Opens an element, yields its children for the caller to visit, and closes it."""
        tag, display = node.tag, style.get("display", "")
        if tag == "br" and outer.is_heading:
            self._write(" ", outer)
            return
        is_block = tag in _BLOCKS or display in ("block", "flex", "grid", "table-row")
        is_box = display in ("inline-block", "table-cell") or tag == "button" or outer.sets_apart
        gap = " " if is_box else ""
        if is_block:
            self._end_line(outer)
        inner = _context(node, style, outer)
        self._write(gap + self._opening(node, outer), inner)
        around = self._lines
        if outer.rows is not None and tag == "tr":
            outer.rows.append([])
        elif outer.rows and tag in ("td", "th"):
            self._lines = []
            spans = min(_number(node, "colspan"), 50), _number(node, "rowspan")
            outer.rows[-1].append(Cell(self._lines, [], *spans))
        for child in node.iter(include_text=True):
            yield child, inner
        self._write(gap, outer)
        if is_block:
            self._end_line(inner)
        self._lines = around
        if tag == "table":
            self._lines += table_lines(inner.rows or [], inner.quote_depth)

    def _opening(self, node: LexborNode, context: _Context) -> str:
        """Returns what an element shows that is not in its text, and numbers a list's items."""
        given = node.attributes
        match node.tag, given.get("type"):
            case "li", _ if items := context.items:
                number = _number(node, "value") if "value" in given else items.next_number
                self._marker, items.next_number = f"{list_marker(items.style, number)} ", number + 1
            case "input", "checkbox" | "radio":
                return " ☒ " if "checked" in given else " ☐ "
            case "input", kind if kind not in ("hidden", "password"):
                return f" {given.get('value') or ''} "
            case "img", _ if words := (given.get("alt") or "").strip():
                if len(words) < 3 and not words.isascii():
                    return words  # An emoji or a tick.
                if context.rows and context.rows[-1]:
                    context.rows[-1][-1].pictures.append(words)
            case "option", _ if "selected" in given:
                return "☒ "
            case "sup", _ if self._runs and self._runs[-1][1][-1][-1].isdigit():
                # Or 10² would read as 102. Outlook raises the end of "22nd" as it is typed.
                return "" if _ORDINAL_ENDING.fullmatch(node.text().strip()) else "^"
        return ""

    def _write(self, text: str, context: _Context) -> None:
        if not text:
            return
        colour = next((each for each in (context.ink, context.shade) if each in self._colours), "")
        if text.isspace() and self._runs:
            colour = self._runs[-1][0][1]
        look = (context.is_struck, colour)
        if self._runs and self._runs[-1][0] == look:
            self._runs[-1][1].append(text)
        else:
            self._runs.append((look, [text]))

    def _end_line(self, context: _Context) -> None:
        runs, self._runs = self._runs, []
        text = "".join(_shown("".join(run), *look) for look, run in runs).strip("\n")
        if text.strip():
            text = text if context.keeps_lines else " ".join(text.split())
            block: Block = Heading(text) if context.is_heading else self._marker + text
            self._lines.append(Line(context.quote_depth, block))
            self._marker = ""


def _shown(run: str, is_struck: bool, colour: str) -> str:
    # Only the breaks that count may cut a mark in two.
    text = marked(run.replace("\n", " ").replace(_BREAK, "\n"), colour)
    return struck_out(text) if is_struck else text


def _context(node: LexborNode, style: dict[str, str], outer: _Context) -> _Context:
    tag, given = node.tag, node.attributes
    font = style.get("font-family") or style.get("font") or given.get("face")
    decoration = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    ink = style.get("color") or given.get("color")
    shade = style.get("background-color") or style.get("background") or given.get("bgcolor")
    # Behind a whole page or table, a colour sets nothing apart.
    shade = None if tag in ("html", "body", "div", "table") else shade
    inner = _Context(
        outer.quote_depth + _is_quote(node, style),
        font.split(",")[0].strip("'\" ") if font else outer.font,
        name_of(ink) if ink else outer.ink,
        name_of(shade) if shade else "yellow" if tag == "mark" else outer.shade,
        outer.is_struck or tag in _STRUCK or "line-through" in decoration,
        # A heading that was never closed must not swallow the paragraphs after it.
        tag in _HEADINGS or (outer.is_heading and tag not in ("p", "table", "ul", "ol")),
        outer.keeps_lines or tag == "pre" or style.get("white-space", "").startswith("pre"),
        style.get("display", "").endswith(("flex", "grid")),
        outer.items,
        [] if tag == "table" else outer.rows,
    )
    if tag not in ("ol", "ul"):
        return inner
    # A reversed list's numbers are not known until its end, so it gets dashes.
    counted = tag == "ol" and "reversed" not in given
    kind = style.get("list-style-type") or given.get("type") or ""
    marks = _LIST_STYLES.get(kind, "decimal") if counted else ""
    return replace(inner, items=_List(marks, _number(node, "start")))


def _is_quote(node: LexborNode, style: dict[str, str]) -> bool:
    if node.tag == "blockquote":
        # With no border it is only Gmail's way to indent.
        return style.get("border") != "none" or "border-left" in style
    # A forwarded message is in no blockquote, and the forwarder's signature comes after it.
    classes = node.attributes.get("class") or ""
    first = node.first_child if "gmail_quote" in classes else None
    is_from_gmail = first is not None and first.text(deep=False).startswith("-----")
    return is_from_gmail or "moz-forward-container" in classes


def _number(node: LexborNode, name: str) -> int:
    value = (node.attributes.get(name) or "").strip()
    return max(1, int(value)) if value.isdecimal() and len(value) < 10 else 1
