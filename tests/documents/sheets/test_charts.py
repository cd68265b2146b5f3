from datetime import date

import pptx
import pytest
from pptx.chart.data import BubbleChartData, CategoryChartData, XyChartData
from pptx.enum.chart import XL_CHART_TYPE as KIND

from hearthside.documents.outline import Grid, text_of
from hearthside.documents.readers.charts import chart_blocks


def drawn(kind, data):
    deck = pptx.Presentation()
    return (
        deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_chart(kind, 0, 0, 9, 9, data).chart
    )


def by_category(categories, number_format="General", **series):
    data = CategoryChartData(number_format=number_format)
    data.categories = categories
    for name, values in series.items():
        data.add_series(name, values)
    return data


def lines(xml):
    return "\n".join(map(text_of, chart_blocks(xml))).split("\n")


def test_a_chart_has_its_titles_dates_formats_and_gaps():
    days = [date(2026, 1, 31), date(2026, 2, 28), date(2026, 3, 31)]
    chart = drawn(KIND.LINE, by_category(days, "£#,##0", In=[1200, None, 5], Out=[1, 2, 3]))
    chart.chart_title.text_frame.text = "Cash"
    chart.value_axis.axis_title.text_frame.text = "Pounds"
    assert isinstance(chart_blocks(chart.part.blob)[-1], Grid)
    assert lines(chart.part.blob) == [
        "Chart (line): Cash",
        "Value axis (left): Pounds",
        "Category | In | Out",
        "2026-01-31 | £1,200 | £1",
        "2026-02-28 |  | £2",
        "2026-03-31 | £5 | £3",
    ]


@pytest.mark.parametrize(
    ("kind", "row"), [(KIND.COLUMN_CLUSTERED, "a | 12.5%"), (KIND.COLUMN_STACKED_100, "a | 0.125")]
)
def test_an_axis_lends_its_unit_but_does_not_round(kind, row):
    chart = drawn(kind, by_category(["a"], Rate=[0.125]))
    chart.value_axis.tick_labels.number_format = "0%"
    assert lines(chart.part.blob)[-1] == row


def test_a_pie_has_the_shares_and_words_of_its_labels():
    chart = drawn(KIND.PIE, by_category(["007", "b"], Sales=[30, 10]))
    assert lines(chart.part.blob)[-1] == "b | 10"
    series = chart.plots[0].series[0]
    series.points[1].data_label.text_frame.text = "estimate"
    series.data_labels.show_percentage = True
    assert lines(chart.part.blob)[-2:] == ["007 | 30 | 75%", "b | 10 | 25% | estimate"]


def test_every_row_has_its_outer_category():
    data = CategoryChartData()
    for year in ("2025", "2026"):
        category = data.add_category(year)
        category.add_sub_category("H1")
        category.add_sub_category("H2")
    data.add_series("Sales", [1, 2, 3, 4])
    rows = lines(drawn(KIND.BAR_STACKED, data).part.blob)
    assert rows[0] == "Chart (stacked bar)"
    assert rows[2:] == ["2025 | H1 | 1", "2025 | H2 | 2", "2026 | H1 | 3", "2026 | H2 | 4"]


def test_scatter_and_bubble_series_keep_their_own_x():
    points, bubbles = XyChartData(), BubbleChartData()
    points.add_series("A").add_data_point(1.5, 10)
    points.add_series("B").add_data_point(2.5, 20)
    bubbles.add_series("C").add_data_point(1, 2, 3)
    scatter = drawn(KIND.XY_SCATTER, points).part.blob
    assert lines(scatter)[1:] == ["X | A", "1.5 | 10", "X | B", "2.5 | 20"]
    assert lines(drawn(KIND.BUBBLE, bubbles).part.blob)[1:] == ["X | C | C, size", "1 | 2 | 3"]


def test_display_units_are_named_and_not_applied_twice():
    chart = drawn(KIND.COLUMN_CLUSTERED, by_category(["a"], Sales=[2_500_000]))
    chart.value_axis.tick_labels.number_format = '0"m"'
    units = b'<c:dispUnits><c:builtInUnit val="millions"/></c:dispUnits></c:valAx>'
    text = lines(chart.part.blob.replace(b"</c:valAx>", units))
    assert "millions" in text[1] and text[-1] == "a | 2500000"


def test_a_waterfall_is_read():
    xml = b"""<chartSpace xmlns="http://schemas.microsoft.com/office/drawing/2014/chartex">
    <chartData><data id="0">
    <strDim type="cat"><lvl><pt idx="0">Start</pt><pt idx="1">Costs</pt></lvl></strDim>
    <numDim type="val"><lvl formatCode="0;(0)">
    <pt idx="0">90</pt><pt idx="1">-20</pt></lvl></numDim>
    </data></chartData><chart><plotArea><plotAreaRegion><series layoutId="waterfall">
    <tx><txData><v>Cash</v></txData></tx><dataId val="0"/>
    </series></plotAreaRegion></plotArea></chart></chartSpace>"""
    assert lines(xml) == ["Chart (waterfall)", "Category | Cash", "Start | 90", "Costs | (20)"]
