"""Writes Office's equations on one line, as in Q=√(2DS/H) and ∑_(i=1)^n x_i."""

import re
from xml.etree.ElementTree import Element

from hearthside.documents.readers.office.package import NOTHING, child, is_on, value
from hearthside.documents.readers.symbol_fonts import to_unicode

# Marks the end of a fraction or an index, which must not run into what follows.
_GAP = "\0"


def linear(equation: Element) -> str:
    return _closed(_inside(equation))


def _closed(text: str) -> str:
    return re.sub(r"(?<=[^\s\0+=−×(,-])\0+(?=[\w(√])", " ", text).replace(_GAP, "").strip()


def _inside(element: Element) -> str:
    pieces = [(node.tag, _written(node)) for node in element]
    text = ""
    for at, (tag, piece) in enumerate(pieces):
        # Without brackets, a half of x would read as 1/2x.
        following = "".join(later for _, later in pieces[at + 1 : at + 3]).lstrip(_GAP)
        is_factor = tag == "f" and re.match(r"[\w(√∑∫]", following)
        text += f"({piece.strip(_GAP)})" if is_factor else piece
    return text


def _grouped(text: str) -> str:
    """Puts brackets round anything but one number, one letter or one bracket."""
    is_one = re.fullmatch(r"\d+([.,]\d+)*|.?|\(([^()]|\([^()]*\))*\)", text)
    return text if is_one else f"({text})"


def _written(node: Element) -> str:
    def part(name: str) -> str:
        return linear(child(node, name))

    def index(sign: str, name: str) -> str:
        text = "" if is_on(child(settings, f"{name}Hide")) else part(name)
        return sign + _grouped(text) if text else ""

    def base() -> str:
        return (
            text if re.fullmatch(r"\w+|\[[^]]*]|\|[^|]*\|", text := part("e")) else _grouped(text)
        )

    def group() -> str:
        return _grouped(part("e"))

    settings = child(node, f"{node.tag}Pr")
    match node.tag:
        case "r":
            font = child(node, "rPr/rFonts").get("ascii", "")
            return to_unicode(font, "".join(map(_written, node)))
        case "t":
            return node.text or ""
        case "sym":
            return to_unicode(node.get("font", ""), chr(int(node.get("char", "20"), 16)))
        case "f" if value(settings, "type") == "noBar":
            return f"{part('num')} choose {part('den')}"
        case "f":
            return f"{_GAP}{_grouped(part('num'))}/{_grouped(part('den'))}{_GAP}"
        case "rad":
            degree = index("", "deg")
            return f"{_GAP}root({degree}, {part('e')})" if degree else f"√({part('e')})"
        case "sSub" | "sSup" | "sSubSup":
            return f"{base()}{index('_', 'sub')}{index('^', 'sup')}{_GAP}"
        case "sPre":
            return f" {index('_', 'sub')}{index('^', 'sup')} {part('e')}"
        case "limLow" | "limUpp":
            return f"{base()}{index('_' if node.tag == 'limLow' else '^', 'lim')}{_GAP}"
        case "nary":
            sign = value(settings, "chr", "∫")
            return f"{sign}{index('_', 'sub')}{index('^', 'sup')} {group()}{_GAP}"
        case "d":
            between = value(settings, "sepChr", "|").replace("|", "∣")
            inner = between.join(map(linear, node.findall("e")))
            return f"{value(settings, 'begChr', '(')}{inner}{value(settings, 'endChr', ')')}"
        case "func":
            argument = group()
            return f"{_GAP}{part('fName')}{'' if argument[:1] == '(' else ' '}{argument}{_GAP}"
        case "m":
            rows = (", ".join(map(linear, row.findall("e"))) for row in node.findall("mr"))
            return f"[{'; '.join(rows)}]"
        case "eqArr":
            return "; ".join(linear(row).replace("&", "") for row in node.findall("e"))
        case "oMathPara":
            return "\n".join(map(linear, node.findall("oMath")))
        case "acc":
            return group() + value(settings, "chr", "\u0302")
        case "bar":
            return group() + ("\u0305" if value(settings, "pos") == "top" else "\u0332")
        case "phant" if (shown := child(settings, "show")) is not NOTHING and not is_on(shown):
            return ""
        case "del" | "moveFrom":
            return ""
    return "" if node.tag.endswith("Pr") else _inside(node)
