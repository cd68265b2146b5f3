"""Reads the headers and footers of a sheet's printed pages."""

import re
from collections.abc import Iterable, Iterator

# Fonts, colours, sizes, and one letter for a style or a field.
_CODE = re.compile(r'&(?:"[^"]*"|K[0-9A-Fa-f+-]{6}|\d{1,3}|\[\w+\]|.)', re.DOTALL)
_REPLACEMENTS = {"&&": "&", "&L": "\0", "&C": "\0", "&R": "\0", "&P": "#", "&N": "#"}
_REPLACEMENTS |= {"&[PAGE]": "#", "&[PAGES]": "#"}  # As Gnumeric writes them.
_ONLY_PAGE_NUMBER = re.compile(r"\W*(?:[^\W\d]{1,8}\W*)?#\W*(?:[^\W\d]{1,3}\W*#\W*)?")


def excel_margin(code: str) -> Iterator[str]:
    """Reads a header such as `&LDraft&RPage &P`."""
    return worth_reading(_CODE.sub(lambda found: _REPLACEMENTS.get(found[0], ""), code).split("\0"))


def worth_reading(sections: Iterable[str]) -> Iterator[str]:
    """Leaves out sections that only number the pages. A page's number is written #."""
    for section in sections:
        text = " ".join(section.split())
        is_page_number = len(text) < 40 and _ONLY_PAGE_NUMBER.fullmatch(text)
        if re.search(r"\w", text) and not is_page_number:
            yield text
