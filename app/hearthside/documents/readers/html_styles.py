"""Works out the little of a page's CSS that changes what its text says."""

import re

from selectolax.lexbor import LexborNode

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->|@(?:import|charset)[^;]*;", re.S)
_SIMPLE_SELECTOR = re.compile(r"\w*[.#][\w-]+")
_NAME = re.compile(r"[.#][\w-]+")
_ZERO = re.compile(r"0(\.0+)?[a-z%]*")
_FOR_OTHER_SCREENS = re.compile(r"max-(device-)?width|print|prefers-color-scheme")
_SHEET_PROPERTIES = (
    *("display", "text-decoration", "text-decoration-line", "font-family"),
    *("color", "background", "background-color"),
)


class Styles:
    """Holds the rules of a page's style sheets that name one class or id."""

    def __init__(self, sheet: str) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        shown: set[str] = set()
        # The open blocks: at-rules, and then a rule's selectors.
        heads: list[str] = []
        for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", _COMMENT.sub("", sheet)):
            if brace == "{":
                heads.append(text.strip())
            elif heads:
                selectors, style = heads.pop(), _declarations(text)
                if heads and _FOR_OTHER_SCREENS.search(heads[0]):
                    continue
                if style.get("display", "none") != "none":
                    shown.update(_NAME.findall(selectors))
                for selector in () if heads else map(str.strip, selectors.split(",")):
                    if _SIMPLE_SELECTOR.fullmatch(selector):
                        kept = {name: style[name] for name in _SHEET_PROPERTIES if name in style}
                        self._rules.setdefault(selector, {}).update(kept)
        self._shown = shown

    def of(self, node: LexborNode) -> dict[str, str]:
        given = node.attributes
        style = {"display": "none"} if "hidden" in given else {}
        if self._rules:
            names = [f".{each}" for each in (given.get("class") or "").split()]
            for name in (names := [*names, f"#{given.get('id')}"]):
                style |= self._rules.get(name, {}) | self._rules.get(f"{node.tag}{name}", {})
            # Which rule wins is not worked out, so what any rule shows is taken to be shown.
            if style.get("display") == "none" and self._shown.intersection(names):
                del style["display"]
        return style | _declarations(given.get("style") or "")


def is_hidden(style: dict[str, str]) -> bool:
    is_flat = any(_ZERO.fullmatch(style.get(name, "")) for name in ("height", "max-height"))
    return (
        style.get("display") == "none"
        or style.get("visibility") == "hidden"
        or (is_flat and style.get("overflow") == "hidden")
    )


def _declarations(text: str) -> dict[str, str]:
    pairs = (each.partition(":") for each in text.lower().split(";") if each)
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}
