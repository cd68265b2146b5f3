"""Reads XML that is too long to hold, a row at a time.

`iterparse` would report each cell and each value as well, which takes half as long again.
"""

from collections.abc import Callable, Container, Iterator
from itertools import islice
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser


def elements(xml: IO[bytes], holders: Container[str]) -> Iterator[Element]:
    """Yields the root's children, each when it is whole.

    One whose name is in `holders` is yielded as soon as it begins, and then its own children.
    """
    builder = TreeBuilder()
    # The parser adds to this as it goes.
    top = builder.start("", {})
    parser, has_ended = XMLParser(target=builder), False

    def feed() -> None:
        nonlocal has_ended
        if piece := xml.read(2**14):
            parser.feed(piece)
        else:
            parser.close()
            has_ended = True

    def children(parent: Element, is_whole: Callable[[], bool]) -> Iterator[Element]:
        def is_first_whole() -> bool:
            return len(parent) > 1 or is_whole()

        while len(parent) or not is_whole():
            if len(parent) and (parent is top or local_name(parent[0]) in holders):
                yield parent[0]
                yield from children(parent[0], is_first_whole)
                del parent[0]
            elif len(parent) and is_first_whole():
                yield parent[0]
                del parent[0]
            else:
                feed()

    return islice(children(top, lambda: has_ended), 1, None)


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
