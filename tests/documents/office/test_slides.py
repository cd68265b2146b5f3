import pptx
import pytest
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.enum.shapes import MSO_CONNECTOR
from pptx.util import Cm, Inches

from support.sample_documents import edited, saved


def test_a_slide_has_its_symbols_numbers_tables_and_charts(reader):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    frame = slide.placeholders[1].text_frame
    for text, depth in (("Mix", 0), ("gently", 1), ("Add 10 ", 0)):
        paragraph = frame.add_paragraph()
        paragraph.text, paragraph.level = text, depth
        if not depth:
            own = paragraph._p.get_or_add_pPr()
            own.append(own.makeelement(own.tag[:-3] + "buAutoNum", type="alphaLcParenR"))
    for text, font in (("m", "Symbol"), ("g", "Arial")):
        run = paragraph.add_run()
        run.text, run.font.name = text, font
    table = slide.shapes.add_table(1, 3, 0, Inches(7), 900, 900).table
    table.cell(0, 0).text, table.cell(0, 2).text = "Dose", "5"
    table.cell(0, 0).merge(table.cell(0, 1))
    data = CategoryChartData(number_format="0%")
    data.categories = ["Alder"]
    data.add_series("Share", [0.45])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, 0, Inches(7.2), 900, 900, data)
    document = reader.read("a.pptx", saved(deck))
    (part,) = document.parts
    assert part.text.startswith("a) Mix\n  - gently\nb) Add 10 µg\nDose |  | 5\n")
    assert part.text.endswith("Alder | 45%")
    assert (len(part.tables), document.unread) == (2, ())


def test_a_link_and_a_trend_line_are_not_dropped(places):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    for text in ("Book ", "now"):
        run = slide.shapes.title.text_frame.paragraphs[0].add_run()
        run.text, run.hyperlink.address = text, "https://book.example"
    data = CategoryChartData()
    data.categories = ["May"]
    data.add_series("Sales", [4])
    chart = slide.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 900, 900, data).chart
    trend = "<c:trendline><c:name>Forecast</c:name></c:trendline><c:cat>"
    found = places(
        "a.pptx",
        edited(saved(deck), chart.part.partname[1:], lambda x: x.replace("<c:cat>", trend)),
    )
    assert found["link addresses"] == "Book now: https://book.example"
    assert found["slide 1"].endswith(
        "Sales has a trend line “Forecast”, whose figures were not read."
    )


TILES = {"£9m": (1, 3), "Sales": (1, 4), "£7m": (5, 3), "Costs": (5, 4)}
ROWS = {"Sales": (1, 3), "£9m": (5, 3), "Costs": (1, 4), "£7m": (5, 4)}


@pytest.mark.parametrize(
    ("boxes", "made"),
    [(TILES, ["£7m", "Sales", "Costs", "£9m"]), (ROWS, ["£7m", "Costs", "Sales", "£9m"])],
    ids=["tiles", "rows"],
)
def test_a_label_stays_with_its_figure_in_whatever_order_they_were_made(places, boxes, made):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    for text in made:
        slide.shapes.add_textbox(*map(Inches, (*boxes[text], 3, 1))).text = text
    slide.shapes.title.text = "Results"
    text = places("a.pptx", saved(deck))["slide 1"]
    assert text.replace(" | ", "\n").split("\n") == ["Results", *boxes]


def test_a_line_that_joins_boxes_is_named_and_a_rule_is_not(reader):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Who reports to whom"
    line = slide.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, 0, 0, Inches(5), 0)
    assert reader.read("a.pptx", saved(deck)).unread == ()
    line.begin_connect(slide.shapes.title, 0)
    assert [each.place for each in reader.read("a.pptx", saved(deck)).unread] == ["arrows"]


def test_boxes_that_were_made_row_by_row_keep_their_columns(places):
    rows = [["Keep", "Cloud", "Hybrid"], ["£9,000", "£6,400", "£7,700"]]
    deck = pptx.Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    for y, row in enumerate([*rows, ["Prices are for a year"]]):
        for x, words in enumerate(row):
            shapes.add_textbox(Cm(1 + 7 * x), Cm(4 + 3 * y), Cm(6), Cm(2)).text = words
    expected = "Keep | Cloud | Hybrid\n£9,000 | £6,400 | £7,700\nPrices are for a year"
    assert places("a.pptx", saved(deck)) == {"slide 1": expected}
