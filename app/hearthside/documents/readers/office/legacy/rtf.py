"""Reads RTF, with the list numbers that its writer worked out. Tracked changes are accepted."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread
from hearthside.documents.readers.colours import colour_name
from hearthside.documents.readers.office.content import (
    Content,
    Item,
    Missed,
    Picture,
    aside,
    comment,
    plain_text,
)
from hearthside.documents.readers.office.findings import findings
from hearthside.documents.readers.office.flow import TWIPS_PER_CM, Flow
from hearthside.documents.readers.office.legacy.rtf_groups import Group, Word, equation, parse
from hearthside.documents.readers.office.lists import bullet
from hearthside.documents.readers.office.runs import PLAIN, Look, box
from hearthside.documents.readers.symbol_fonts import is_symbol_font
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Region

_CHARACTERS = {
    "tab": "\t",
    "line": "\n",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "~": "\xa0",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "_": "-",
    **dict.fromkeys(("emspace", "enspace", "qmspace"), " "),
    **dict.fromkeys(("pmartabql", "pmartabqc", "pmartabqr"), "\t"),
}
_SWITCHES = {
    "b": "is_bold",
    "i": "is_italic",
    "ul": "is_underlined",
    "v": "is_hidden",
} | dict.fromkeys(("strike", "striked"), "is_struck")
_LEFT_OUT = {
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "nonshppict",
    "nonesttables",
    "shprslt",
} | {*("listtable", "listoverridetable", "xe", "tc", "pn", "ftnsep", "ftnsepc", "revtbl", "sn")}
_ARROWHEAD = re.compile(rb"\\sn line(?:Start|End)Arrowhead\}\s*\{\\sv [1-9]")
# These are read although they are marked as safe to skip.
_READ = {"fldinst", "shpinst", "shppict", "nesttableprops", "do", "ud", "dptxbxtext"}
_CODE_PAGES = {77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950"} | {
    161: "cp1253",
    162: "cp1254",
    163: "cp1258",
    177: "cp1255",
    178: "cp1256",
    186: "cp1257",
    204: "cp1251",
    222: "cp874",
    238: "cp1250",
}


def read_rtf(file: SourceFile) -> Iterator[Finding]:
    document, is_whole = parse(file.data)
    content = Content()
    content.body = _Reader(document, content).story(document, _State())
    if arrows := len(_ARROWHEAD.findall(file.data)):
        content.missed[Missed.ARROW] = arrows
    yield from findings(content)
    if not is_whole:
        yield Unread(Region("the end"), tr("The file is cut short."))


@dataclass
class _State:
    """Holds the formatting that lasts to the end of a group."""

    look: Look = PLAIN
    font: int | None = None
    is_deleted: bool = False
    # The paragraph's settings, by their control words.
    paragraph: dict[str, int] = field(default_factory=dict)


@dataclass
class _Story:
    flow: Flow
    label: str = ""
    # Of the last row that was defined: its left edge, then the right edge of each cell.
    edges: list[int] = field(default_factory=list)
    # The colour of each of its cells, and of the one that is being defined.
    fills: list[str] = field(default_factory=lambda: [""])


class _Reader:
    def __init__(self, document: Group, content: Content) -> None:
        self._content = content
        self._author = ""
        self._encoding = "mac_roman" if document.has("mac") else "cp1252"
        with suppress(LookupError):
            self._encoding = codecs.lookup(f"cp{document.number('ansicpg', 1252)}").name
        self._default_font = document.number("deff")
        self._fonts: dict[int, tuple[str, str]] = {}
        for font in document.find("fonttbl").entries():
            name = font.text(self._encoding).strip("; ")
            if font.number("fcharset") == 2:
                content.symbol_fonts.add(name)
            encoding = _CODE_PAGES.get(font.number("fcharset"), self._encoding)
            self._fonts[font.number("f")] = name, "latin-1" if is_symbol_font(name) else encoding
        self._colours = {
            number: colour_name("".join(f"{entry.number(n):02x}" for n in ("red", "green", "blue")))
            for number, entry in enumerate(document.find("colortbl").entries())
        }
        self._styles = {
            style.number("s"): style.text(self._encoding).strip("; ")
            for style in document.find("stylesheet").entries()
            if style.has("s")
        }

    def story(self, group: Group, state: _State) -> list[Item]:
        story = _Story(Flow(self._content))
        self._walk(group, replace(state, paragraph={}), story)
        return story.flow.finish()

    def _walk(self, group: Group, state: _State, story: _Story) -> None:
        for node in group.nodes:
            if isinstance(node, Group):
                self._group(node, replace(state), story)
            elif isinstance(node, Word):
                self._word(node, state, story)
            else:
                self._add(node, state, story)

    def _add(self, text: str | bytes, state: _State, story: _Story) -> None:
        number = self._default_font if state.font is None else state.font
        font, encoding = self._fonts.get(number, ("", self._encoding))
        if isinstance(text, bytes):
            text = text.decode(encoding, "replace")
        if not state.is_deleted:
            story.flow.runs.add(text, state.look._replace(font=font))

    def _word(self, word: Word, state: _State, story: _Story) -> None:
        name, number = word
        is_on = number != 0
        match name:
            case _ if name in _CHARACTERS:
                self._add(_CHARACTERS[name], state, story)
            case _ if name in _SWITCHES:
                state.look = state.look._replace(**{_SWITCHES[name]: is_on})  # type: ignore[arg-type]
            case "ulnone":
                state.look = state.look._replace(is_underlined=False)
            case "super" | "sub" | "nosupersub":
                shift = {"super": 1, "sub": -1}.get(name, 0) * is_on
                state.look = state.look._replace(shift=shift)
            case "up" | "dn":
                lift = 6 if number is None else number
                state.look = state.look._replace(lift=lift if name == "up" else -lift)
            case "cf":
                state.look = state.look._replace(colour=self._colours.get(number or 0, ""))
            case "highlight" | "chcbpat":
                state.look = state.look._replace(highlight=self._colours.get(number or 0, ""))
            case "f":
                state.font = number
            case "deleted" | "revised":
                state.is_deleted = is_on if name == "deleted" else state.is_deleted
                self._content.has_tracked_changes |= is_on
            case "plain":
                state.look, state.font, state.is_deleted = PLAIN, None, False
            case "pard":
                state.paragraph = {}
            case "s" | "intbl" | "itap" | "ls" | "ilvl" | "outlinelevel":
                state.paragraph = state.paragraph | {name: 1 if number is None else number}
            case "par" | "sect" | "\n" | "\r" if not state.is_deleted:
                self._end_paragraph(state, story, _table_depth(state))
            case "par":
                story.label = ""
            case "cell" | "nestcell":
                depth = 1 if name == "cell" else max(2, _table_depth(state))
                self._end_paragraph(state, story, depth)
                story.flow.end_cell(depth)
            case "trowd":
                story.edges, story.fills = [0], [""]
            case "trleft":
                story.edges[:1] = [number or 0]
            case "cellx":
                story.edges.append(number or 0)
                story.fills.append("")
            case "clcbpat":
                story.fills[-1] = self._colours.get(number or 0, "")
            case "row" | "nestrow":
                depth = 1 if name == "row" else max(2, _table_depth(state))
                story.flow.end_row(depth, story.edges, story.fills)

    def _end_paragraph(self, state: _State, story: _Story, table_depth: int) -> None:
        settings, runs = state.paragraph, story.flow.runs
        style = self._styles.get(settings.get("s", 0), "")
        heading = re.match(r"(?i)heading ?([1-9])", style)
        level = settings.get("outlinelevel", int(heading[1]) - 1 if heading else 9)
        if settings.get("ls") and not story.label and not runs.is_empty:
            self._content.missed[Missed.NUMBER] += 1
        depth = min(max(settings.get("ilvl", 0), 0), 8)
        items = runs.end_paragraph(story.label.strip(), depth, level if level < 9 else None, style)
        story.flow.add(items, table_depth)
        story.label = ""

    def _group(self, group: Group, state: _State, story: _Story) -> None:
        runs = story.flow.runs
        match name := group.name:
            case "listtext" | "pntext":
                story.label = self._label(group, state)
            case "field":
                runs.begin_field(self._form_value(group.find("formfield", deep=True)))
                self._walk(group, state, story)
                runs.end_field(state.look)
            case "fldrslt":
                runs.begin_result()
                self._walk(group, state, story)
            case "footnote" if not state.is_deleted:
                kind = "endnote" if group.has("ftnalt") else "note"
                runs.add(self._content.add_note(kind, self.story(group, _State())))
            case "atnauthor":
                self._author = group.text(self._encoding).strip()
            case "annotation":
                said = self.story(group, _State())
                self._content.notes.append(comment(self._author, said, runs.last_words))
            case _ if re.fullmatch("(header|footer)[lrf]?", name):
                self._content.margins.append(self.story(group, _State()))
            case "shptxt" | "dptxbxtext":
                runs.anchored += aside(self.story(group, _State()))
            case "mmath":
                runs.add(equation(group, self._encoding))
            case "object":
                self._content.miss_object(group.find("objclass").text(self._encoding).strip())
            case "pict":
                runs.add_in_line([] if state.is_deleted else [_picture(group)])
            case "sp" if group.find("sn").text(self._encoding).strip() == "gtextUNICODE":
                runs.anchored.append(group.find("sv").text(self._encoding))  # WordArt.
            case "sp":
                if picture := group.find("pict", deep=True).nodes:
                    runs.anchored.append(_picture(Group(picture)))
            case "upr":  # The same text twice, the second time in Unicode.
                self._walk(group.find("ud"), state, story)
            case _ if name in _READ or not (group.is_optional or name in _LEFT_OUT):
                self._walk(group, state, story)

    def _label(self, group: Group, state: _State) -> str:
        """Returns the number or bullet that the writer put in for simple readers."""
        # Of a count of its own, so that an unknown bullet is not named as an unread symbol.
        story = _Story(Flow(Content()))
        self._walk(group, replace(state, look=PLAIN), story)
        text = plain_text(story.flow.finish())
        is_number = any(map(str.isalnum, text)) and text != "o"
        return (text if is_number else bullet("", text)) or " "

    def _form_value(self, form: Group) -> str:
        # 25 stands for the default.
        chosen = form.number("ffres", 25, deep=True)
        chosen = form.number("ffdefres", deep=True) if chosen == 25 else chosen
        if form.number("fftype", deep=True) == 1:
            return box(chosen == 1)
        entries = [each.text(self._encoding) for each in form.descendants() if each.name == "ffl"]
        return "".join(entries[chosen : chosen + 1])


def _table_depth(state: _State) -> int:
    return state.paragraph.get("itap") or state.paragraph.get("intbl", 0)


def _picture(group: Group) -> Picture:
    data = b"".join(node for node in group.nodes if isinstance(node, bytes))
    if not group.has("bin"):
        digits = re.sub(rb"[^\da-fA-F]", b"", data)
        data = bytes.fromhex(digits[: len(digits) // 2 * 2].decode())
    width = group.number("picwgoal") * group.number("picscalex", 100) / 100
    height = group.number("pichgoal") * group.number("picscaley", 100) / 100
    return Picture(data, width / TWIPS_PER_CM, height / TWIPS_PER_CM)
