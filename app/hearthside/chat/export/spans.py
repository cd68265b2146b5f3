"""Spells out what spans show only in the window: a link's address, and that words are struck."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from hearthside.chat.markdown import Span, Spans, plain_text


def with_address(label: str, link: str) -> str:
    """Returns a link's label, followed by its address unless the label already shows it.

    This is for text that leaves Hearthside, where nothing asks before a link is opened.
    """
    is_shown = link in (
        "",
        label,
        *(scheme + label for scheme in ("mailto:", "http://", "https://")),
    )
    return label if is_shown else f"{label} ({link})"


def without_links(spans: Spans) -> Iterator[Span]:
    """Replaces each link with its label and its address."""
    for link, run in groupby(spans, lambda span: span.link):
        label = tuple(replace(span, link="") if link else span for span in run)
        yield from label
        text = plain_text(label)
        if address := with_address(text, link).removeprefix(text):
            yield Span(address)


def unstyled(spans: Spans) -> str:
    """Returns spans as plain text that means the same: addresses and strikes are spelled out."""
    runs = groupby(without_links(spans), lambda span: span.struck)
    return "".join(
        ("~~{}~~" if struck else "{}").format(plain_text((*run,))) for struck, run in runs
    )
