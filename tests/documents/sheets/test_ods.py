import io
import zipfile
from datetime import date, timedelta
from decimal import Decimal

import pytest

from hearthside.common.errors import DocumentError
from hearthside.documents.cell_values import unpack_values

NAMES = {"o": "office", "t": "table", "x": "text", "d": "drawing", "s": "style", "n": "datastyle"}
SPACES = 'xmlns:l="http://www.w3.org/1999/xlink"' + "".join(
    f' xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in (NAMES | {"f": "form", "c": "chart", "fo": "xsl-fo-compatible"}).items()
)
STYLES = """<o:automatic-styles>
<n:date-style s:name="N1"><n:month/><n:text>-</n:text><n:year/></n:date-style>
<n:number-style s:name="N2P0"><n:number/></n:number-style>
<n:number-style s:name="N2"><s:text-properties/><n:number/><s:map s:apply-style-name="N2P0"/>
</n:number-style>
<s:style s:name="month" s:data-style-name="N1"/><s:style s:name="red" s:data-style-name="N2"/>
<s:style s:name="green"><s:table-cell-properties fo:background-color="#00ff00"/></s:style>
<s:style s:name="struck"><s:text-properties s:text-line-through-type="single"/></s:style>
<s:style s:name="hid" s:master-page-name="page"><s:table-properties t:display="false"/></s:style>
</o:automatic-styles>"""


def ods(table, style="", **parts):
    sheet = f'<t:table t:name="Bills" t:style-name="{style}">{table}</t:table>'
    parts["content"] = f"{STYLES}<o:body><o:spreadsheet>{sheet}</o:spreadsheet></o:body>"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        for name, xml in parts.items():
            archive.writestr(f"{name}.xml", f"<o:document {SPACES}>{xml}</o:document>")
    return "a.ods", file.getvalue()


def cell(text, attributes="", inside=""):
    return f"<t:table-cell {attributes}>{inside}<x:p>{text}</x:p></t:table-cell>"


def row(*cells, attributes=""):
    return f"<t:table-row {attributes}>{''.join(cells)}</t:table-row>"


def test_an_ods_is_as_shown_with_iso_dates_and_exact_values(reader):
    table = '<t:table-column/><t:table-column t:default-cell-style-name="month"/>' + row(
        cell("3,5 %", 'o:value-type="percentage" o:value="0.035"'),
        cell("Mär-26", 'o:value-type="date" o:date-value="2026-03-04"'),
        cell("5", 'o:value-type="float" o:value="-5" t:style-name="red"'),
        cell("", 'o:value-type="time" o:time-value="PT37H30M"'),
        cell("###", 'o:value-type="percentage" o:value="0.5"'),
        cell('<x:span x:style-name="struck">900</x:span><x:s/>750'),
    )
    (part,) = reader.read(*ods(table)).parts
    assert part.text == "3,5 % | 2026-03 | -5 | 37:30:00 | 50% | [struck out: 900] 750"
    assert unpack_values(part.tables[0].values) == [
        [Decimal("0.035"), date(2026, 3, 4), -5, timedelta(hours=37.5), Decimal("0.5")]
    ]


def test_an_ods_has_its_grouped_rows_and_merged_labels_and_names_its_colours(reader):
    header = row(*map(cell, ("Team", "Name", "Mon")))
    first = row(cell("HR", 't:number-rows-spanned="2"'), cell("Ann"))
    second = row("<t:covered-table-cell/>", cell("Bo"), '<t:table-cell t:style-name="green"/>')
    table = f"<t:table-header-rows>{header}</t:table-header-rows>"
    table += f"<t:table-row-group>{first}{second * 1000}</t:table-row-group>"
    document = reader.read(*ods(table))
    lines = [line for part in document.parts for line in part.text.split("\n")]
    assert lines == ["Team | Name | Mon", "HR | Ann", "HR | Bo", *[" | Bo"] * 999]
    assert "Bills!C3" in document.unread[0].reason


def test_repeated_cells_keep_their_places_up_to_a_limit(places):
    def table(rows, columns):
        gap = '<t:table-cell t:number-columns-repeated="2"/>'
        cells = cell("a", f't:number-columns-repeated="{columns}"')
        empty = row(gap, attributes='t:number-rows-repeated="1000"')
        return ods(empty + row(gap, cells, attributes=f't:number-rows-repeated="{rows}"'))

    assert places(*table(2, 2)) == {"Bills!A1001:D1002": " |  | a | a\n |  | a | a"}
    with pytest.raises(DocumentError, match="repeats its cells"):
        places(*table(10**6, 10**4))


def test_an_ods_has_its_notes_boxes_ticks_charts_and_margins(reader):
    table = """<o:forms><f:form><f:checkbox f:id="c" f:label="Paid" f:current-state="checked"/>
    </f:form></o:forms><t:shapes><d:frame><d:object l:href="./Object 1"/></d:frame>
    <d:g><d:frame><d:text-box><x:p>Excludes VAT</x:p></d:text-box></d:frame></d:g></t:shapes>"""
    table += row(
        cell(
            '<x:a l:href="http://a.org">620</x:a>',
            inside="<o:annotation><x:p>Do not pay</x:p></o:annotation>",
        ),
        cell("", inside='<d:control d:control="c"/>'),
        attributes='t:visibility="filter"',
    )
    chart = """<c:chart><c:title><x:p>Cash</x:p></c:title>
    <c:series c:values-cell-range-address="Bills.A1"/></c:chart>"""
    page = """<o:master-styles><s:master-page s:name="page"><s:header><x:p>Draft</x:p></s:header>
    <s:footer><x:p>Page <x:page-number>1</x:page-number></x:p></s:footer>
    </s:master-page></o:master-styles>"""
    document = reader.read(*ods(table, "hid", styles=page, **{"Object 1/content": chart}))
    assert [part.text for part in document.parts] == [
        "620 |  | [note on A1 (620): Do not pay] [box at B1: ☒ Paid] [hidden row]",
        "[link at A1 (620): http://a.org]",
        "Excludes VAT",
        "Chart: Cash\nDrawn from the cells Bills.A1",
        "Draft",
    ]
    assert "the sheet Bills" in document.notes[0].text and not document.unread
