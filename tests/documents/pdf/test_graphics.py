import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from documents.pdf.drawing import drawn, grid
from hearthside.documents.readers.embedded import PICTURES_PASSED_OVER
from support.sample_documents import pdf

XS = (50, 200, 300)
BILLS = [["Customer", "Bill", "Amount"], ["Ash", "A", "220.00"], ["Birch", "B", "915.00"]]
BILLS += [["Cole", "C", "78.00"], ["Total", "", "1,213.00"]]


@pytest.fixture
def read(reader):
    def lines_and_reasons(*steps):
        def page(canvas):
            for step in steps:
                canvas.saveState()
                step(canvas)
                canvas.restoreState()

        document = reader.read("a.pdf", pdf(page))
        lines = [line for part in document.parts for line in part.text.split("\n")]
        return lines, " ".join(each.reason for each in document.unread)

    return lines_and_reasons


def area(colour, left, top, width, height):
    def draw(canvas):
        canvas.setFillColor(colour)
        canvas.rect(left, 800 - top - height, width, height, stroke=0, fill=1)

    return draw


def picture(left, top, size):
    image = ImageReader(Image.effect_mandelbrot((24, 24), (-2, -1, 1, 1), 20))
    return lambda canvas: canvas.drawImage(image, left, 800 - top - size, size * 1.4, size)


def inked(colour, *texts):
    return lambda canvas: (canvas.setFillColor(colour), drawn(*texts)(canvas))


def bills_with_one_in_red(row, text):
    rows = [cells[:2] if at == row else cells for at, cells in enumerate(BILLS)]
    return drawn(*grid(rows, (50, 200, -350))), inked("red", (-350, 100 + 16 * row, text))


def test_a_cell_with_only_a_colour_says_which(read):
    table = drawn(*grid([["Project", "Budget", "Schedule"], ["Roof"], ["Website"]], XS))
    fills = area("#00b050", 195, 104, 200, 16), area("red", 295, 120, 100, 16)
    assert read(*fills, table) == (
        ["Project | Budget | Schedule", "Roof | [green] | [green]", "Website |  | [red]"],
        "",
    )


def test_a_small_picture_in_a_cell_is_shown_and_named(read):
    table = drawn(*grid([["Feature", "Basic", "Plus"], ["Phone"], ["Price", "£20", "£45"]], XS))
    lines, reasons = read(table, picture(302, 107, 11))
    assert lines[1] == "Phone |  | [picture]"
    assert "Small pictures" in reasons


@pytest.mark.parametrize(
    "steps",
    [
        bills_with_one_in_red(2, "915.00"),
        (area("#ffc7ce", 290, 120, 65, 16), drawn(*grid(BILLS, (50, 200, -350)))),
        (drawn((50, 100, "Changes are in red.")), inked("red", (50, 120, "Rent is due weekly."))),
    ],
)
def test_colour_that_sets_something_apart_is_named(read, steps):
    assert "by their colour" in read(*steps)[1]


@pytest.mark.parametrize(
    "steps",
    [
        bills_with_one_in_red(2, "-915.00"),
        bills_with_one_in_red(4, "1,213.00"),
        (drawn((50, 100, "The chair comes in red or black.")),),
        (
            *(area("#c6efce", x, y, 110, 16) for x in (45, 155, 265) for y in (120, 152)),
            area("navy", 45, 88, 330, 16),
            picture(450, 30, 40),
            drawn(*grid(BILLS, (50, 200, -350))),
        ),
    ],
)
def test_ordinary_colour_and_a_logo_raise_no_warning(read, steps):
    lines, reasons = read(*steps)
    assert not reasons
    assert "[" not in "".join(lines)


@pytest.mark.parametrize(
    "mark",
    [
        area("yellow", 75.6, 91, 26.1, 11.5),
        lambda canvas: canvas.highlightAnnotation("", (75.6, 697.5, 101.7, 709)),
    ],
)
def test_highlighted_words_are_listed_and_their_line_stays_whole(read, mark):
    lines, _ = read(mark, drawn((50, 100, "Paid: in lieu / carried over")))
    assert lines == ["Paid: in lieu / carried over", "[highlighted] in lieu"]


def bars(canvas):
    for at, height in enumerate((60, 110, 85)):
        area("steelblue", 80 + 60 * at, 400 - height, 30, height)(canvas)


def pie(canvas):
    for start, extent, colour in ((0, 250, "steelblue"), (250, 110, "orange")):
        canvas.setFillColor(colour)
        canvas.wedge(100, 400, 250, 550, start, extent, fill=1)


def line(canvas):
    drawn(*((-70, 400 - 30 * at, str(50 * at)) for at in range(5)))(canvas)
    canvas.lines([(80, 420, 160, 500), (160, 500, 240, 450)])


@pytest.mark.parametrize("chart", [bars, pie, line])
def test_a_chart_that_is_drawn_as_shapes_is_named(read, chart):
    assert "chart" in read(drawn((50, 100, "Sales by quarter, in thousands")), chart)[1]


@pytest.mark.parametrize("has_shafts", [True, False])
def test_a_diagrams_arrows_are_named_but_not_bullets_of_that_shape(read, has_shafts):
    def arrows(canvas):
        for x in (150, 300):
            head = canvas.beginPath()
            head.moveTo(x, 700)
            head.lineTo(x + 8, 704)
            head.lineTo(x, 708)
            head.close()
            canvas.drawPath(head, stroke=0, fill=1)
            if has_shafts:
                canvas.line(x - 40, 704, x, 704)

    words = drawn((50, 100, "Order placed"), (165, 100, "Order checked"), (315, 100, "Order paid"))
    assert ("diagram" in read(words, arrows)[1]) == has_shafts


def test_a_small_picture_that_may_be_a_stamp_gets_one_note_and_no_warning(reader):
    def page(canvas):
        drawn((50, 100, "The invoice for June is enclosed."))(canvas)
        picture(400, 300, 50)(canvas)

    document = reader.read("a.pdf", pdf(page, page))
    assert document.unread == () and document.notes == (PICTURES_PASSED_OVER,)
