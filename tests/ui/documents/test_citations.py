"""A citation opens its document at the passage."""

import io

import pypdfium2
import pytest

from hearthside.domain.documents import Source
from support.prose import as_pdf
from support.sample_documents import pdf, scan
from support.sample_texts import PAGES, RENT

pytestmark = pytest.mark.usefixtures("summarizing")


def highlighted(boxes, data, number):
    """The words under the highlights, by PDFium's own account of that page."""
    with pypdfium2.PdfDocument(data) as document:
        page = document[number - 1]
        (width, height), layer = page.get_size(), page.get_textpage()
        return " ".join(
            layer.get_text_bounded(
                left * width, (1 - low) * height, right * width, (1 - top) * height
            )
            for left, top, right, low in boxes
        )


def test_a_dropped_pdf_gets_a_cited_summary_from_a_real_model(real_user, file):
    user, path = real_user, file("report.pdf", data := as_pdf(*PAGES))
    user.drop(path)
    summary = user.wait_for_task()
    path.unlink()
    assert user.sees("3 pages") and user.reply.stats.output_tokens > 0
    assert summary.words_read == summary.words and all(point.sources for point in summary.points)
    assert any(not point.quoted for point in summary.points)
    assert any("£48,200" in point.text for point in summary.points)
    user.last_message.click_citation("[p. 2]")
    boxes = user.document.marked_boxes()
    assert user.document.place == "p. 2" and user.document.shows_a_picture
    cited = [s.quote for point in summary.points for s in point.sources if s.place == "p. 2"]
    marked = set(highlighted(boxes, data, 2).replace(".", "").split())
    assert any(marked == set(quote.replace(".", "").split()) for quote in cited)


def as_png(image):
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(("name", "saved"), [("scan.pdf", pdf), ("photo.png", as_png)])
def test_a_citation_on_a_scan_is_highlighted_where_the_words_are(user, file, name, saved):
    user.drop(file(name, saved(scan("Notice to all", "", "", RENT.replace("£", "$")))))
    fact = next(point for point in user.wait_for_task().points if point.kind == "fact")
    user.document.open_at(fact.sources)
    ((_, top, _, bottom),) = user.document.marked_boxes()
    assert top < (240 + 16) / 1200 < bottom < top + 0.06


def test_a_highlight_is_exact_after_an_emoji(user, file):
    user.drop(file("a.txt", f"Party 🎉🎉 time. {RENT}"))
    document = user.wait_for_task().points[0].sources[0].document
    user.document.open_at([Source("a.txt", "line 1", RENT, document, 0, 15)])
    assert user.document.marked_text() == RENT


def test_a_cited_row_is_highlighted_in_its_own_columns_of_a_grid(user, file):
    user.drop(file("a.csv", "Item,Out,In\nCake 🎉,£12.00,\nRent from the flat,,£850.00\n"))
    document = user.wait_for_task().points[0].sources[0].document
    row = "Rent from the flat |  | £850.00"
    start = len("Item | Out | In\nCake 🎉 | £12.00\n")
    user.document.open_at([Source("a.csv", "rows 1–3", row, document, 0, start)])
    assert user.document.marked_cells() == [
        (2, 0, "Rent from the flat"),
        (2, 1, ""),
        (2, 2, "£850.00"),
    ]
