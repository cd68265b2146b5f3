"""Documents for the tests of text analysis."""

from hypothesis import strategies as st

from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document
from hearthside.domain.locations import Page
from hearthside.domain.parts import Part

PIECES = [
    "The rent",
    " is",
    " £1,200.50",
    ".",
    "? ",
    " Dr. ",
    "\n",
    "\n\n",
    "- ",
    " | ",
    "合同。",
    "😀",
]
PIECES += ["x" * 500, " and so on" * 60, " ", "3. ", "Name: ", "”", "\t", "\u2028", "Page 1"]
PARTS = st.lists(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40).map("".join),
    min_size=1,
    max_size=4,
)
LEASE = (
    "Harbour Estates lets the depot for five years. The rent is £1,200.00 a month, from 14 March"
    " 2027. Repairs cost 2.5 million. Parking is free. The lift holds 9 people. Interest is 4%."
    " The tenant must not sublet the yard. The board approved £120,000 for the Derby warehouse."
    " The board rejected £75,000 for York."
)


def text_of(*pages):
    parts = (Part(Page(number), page) for number, page in enumerate(pages, 1))
    return Text(Document("file.pdf", tuple(parts)))
