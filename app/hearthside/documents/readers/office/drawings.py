"""Reads the pictures, charts and diagrams that Word and PowerPoint store in the same way."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from hearthside.documents.readers.charts import chart_blocks
from hearthside.documents.readers.colours import colour_name
from hearthside.documents.readers.office.content import (
    Content,
    Item,
    Missed,
    Picture,
    coloured_shape,
)
from hearthside.documents.readers.office.package import UNKNOWN_CM, Package, child, integer, value

_UNITS_PER_CM = 360_000


def drawn(
    package: Package, part: str, node: Element, content: Content, description: str = ""
) -> Iterator[Item]:
    """Yields a chart, a SmartArt diagram by its `relIds`, or else the picture that `node` shows."""
    if node.tag not in ("chart", "relIds"):
        crop = child(node, ".//srcRect")
        yield Picture(
            package.read(package.target(part, child(node, ".//blip").get("r:embed"))),
            *_size(node),
            description or child(node, "*/cNvPr").get("descr", ""),
            tuple(max(0, integer(crop.get(side))) / 100_000 for side in "ltrb"),
        )
    elif node.tag == "chart":
        xml = package.read(chart := package.target(part, node.get("r:id")))
        if not (blocks := chart_blocks(xml) if xml else []):
            content.missed[Missed.CHART] += 1
        yield from blocks
        # The text boxes that were drawn on it.
        yield from _lines(package.xml(package.related(chart, "chartUserShapes")))
    else:
        yield from _diagram(package.xml(package.target(part, node.get("r:dm"))))


def solid_colour(properties: Element, theme: Mapping[str, str]) -> str:
    """Names the colour of a run, a cell or a shape. A theme's colour keeps its name in any tint."""
    colour = child(properties, "solidFill/*")
    if colour.tag != "schemeClr":
        return colour_name(colour.get("val", ""))
    is_darkened = colour.get("val") in ("bg1", "bg2") and colour.find("lumMod") is not None
    return "grey" if is_darkened else theme.get(colour.get("val", ""), "")


def theme_colours(theme: Element) -> dict[str, str]:
    scheme = child(theme, "themeElements/clrScheme")
    return {each.tag: colour_name(value(each, "srgbClr")) for each in scheme}


def wordless(shape: Element, theme: Mapping[str, str], content: Content) -> list[Picture]:
    """Names a shape that is an arrow, and returns one that could be a status light."""
    if any(each.text for each in shape.iter("t")):
        return []
    ends = (each.get("type", "none") for each in shape.iterfind("spPr/ln/*") if "End" in each.tag)
    if shape.find(".//stCxn") is not None or set(ends) - {"none"}:
        content.missed[Missed.ARROW] += 1
    return coloured_shape(solid_colour(child(shape, "spPr"), theme), *_size(shape))


def _size(shape: Element) -> tuple[float, float]:
    size = child(shape, "spPr/xfrm/ext")
    # One that fills a placeholder has no size of its own.
    width, height = (integer(size.get(side), UNKNOWN_CM * _UNITS_PER_CM) for side in ("cx", "cy"))
    return width / _UNITS_PER_CM, height / _UNITS_PER_CM


def _lines(parent: Element) -> Iterator[str]:
    for line in parent.iter("p"):
        yield "".join(each.text or " " for each in line.iter() if each.tag in ("t", "br"))


def _diagram(model: Element) -> Iterator[str]:
    """Lists a diagram's boxes, each indented under the one that it hangs from."""
    texts = {point.get("modelId"): " ".join(_lines(point)).strip() for point in model.iter("pt")}
    below: dict[str | None, list[str | None]] = {}
    for link in sorted(model.iter("cxn"), key=lambda link: -integer(link.get("srcOrd"))):
        if link.get("type", "parOf") == "parOf":
            below.setdefault(link.get("srcId"), []).append(link.get("destId"))
    waiting = [(child(model, ".//pt[@type='doc']").get("modelId"), -1)]
    while waiting:
        point, depth = waiting.pop()
        if text := texts.pop(point, ""):
            yield f"{'  ' * depth}- {text}"
        waiting += [(each, depth + 1) for each in below.pop(point, ())]
    yield from filter(None, texts.values())
