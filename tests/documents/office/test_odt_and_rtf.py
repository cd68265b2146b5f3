import pytest

from support.sample_documents import edited, open_document

STYLES = """<office:automatic-styles xmlns:s="style">
<s:style s:name="G" s:family="text"><s:text-properties s:font-name="Symbol"/></s:style>
<s:style s:name="H" s:family="text"><s:text-properties text:display="none"/></s:style>
<text:list-style s:name="L">
<text:list-level-style-number text:level="1" s:num-format="1" s:num-suffix="."/>
<text:list-level-style-number text:level="2" s:num-format="1" text:display-levels="2"/>
</text:list-style></office:automatic-styles><office:body>"""


def listed(*items, attributes=""):
    inner = "".join(f"<text:list-item>{each}</text:list-item>" for each in items)
    return f"<text:list {attributes}>{inner}</text:list>"


def test_an_odt_list_goes_on_at_an_inner_level(reader):
    dose = '<text:p>10 <text:span text:style-name="G">m</text:span>g.</text:p>'
    fee = '<text:p>5<text:span text:style-name="H">00</text:span> a day.</text:p>'
    body = listed("<text:p>Dose</text:p>" + listed(dose), attributes='text:style-name="L"')
    body += "<text:p>Aside.</text:p>" + listed(
        listed(dose),
        "<text:p>Fee</text:p>" + listed(fee),
        attributes='text:style-name="L" text:continue-numbering="true"',
    )
    data = edited(
        open_document("text", body), "content.xml", lambda x: x.replace("<office:body>", STYLES)
    )
    document = reader.read("a.odt", data)
    assert [(part.place, part.text) for part in document.parts] == [
        ("1. Dose", "1. Dose\n  1.1 10 µg.\nAside.\n  1.2 10 µg."),
        ("2. Fee", "2. Fee\n  2.1 5 a day."),
    ]
    assert [each.place for each in document.unread] == ["hidden text"]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"10 {\f1 m}g {\f1\'a3} {\f2\'c4\'e0} \u8364?5", ["10 µg ≤ Да €5"]),
        (r'{\field{\*\fldinst SYMBOL 109 \\f "Symbol"}{\fldrslt}}g', ["µg"]),
        (
            r"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres1}}}{\fldrslt}} Yes",
            ["☒ Yes"],
        ),
        (r"Fee{\header{\shp{\*\shpinst{\sp{\sn gtextUNICODE}{\sv VOID}}}}}", ["Fee", "VOID"]),
        (r"{\listtext (b)\tab}\ls1 Pay\par\pard", ["(b) Pay"]),
        (r"{\mmath{\*\moMath{\mf{\mnum{\mr 1}}{\mden{\mr 2}}}}}", ["1/2"]),
        (
            r"{\footer Draft}Fee{\*\atnauthor Jo}{\*\annotation Why?}",
            ["Fee", "[comment by Jo at “Fee”] Why?", "Draft"],
        ),
        (
            r'Pay {\field{\*\fldinst HYPERLINK "https://pay.example" \\o "Tip"}{\fldrslt here}}',
            ["Pay here", "here: https://pay.example"],
        ),
        (
            r"\trowd\cellx900\cellx1800\cellx2700\intbl a\cell b\cell 1\cell\row"
            r"\trowd\cellx1800\cellx2700\intbl Total\cell 9\cell\row\pard",
            ["a | b | 1\nTotal |  | 9"],
        ),
    ],
)
def test_rtf_means_what_the_page_shows(places, source, shown):
    fonts = r"{\fonttbl{\f0 Arial;}{\f1\fcharset2 Symbol;}{\f2\fcharset204 Arial Cyr;}}"
    assert list(places("a.rtf", f"{{\\rtf1{fonts}{source}}}".encode()).values()) == shown


@pytest.mark.parametrize(("font", "unread"), [(0, []), (1, ["symbols"])])
def test_an_unknown_symbol_font_is_named_only_if_it_is_used(reader, font, unread):
    data = rb"{\rtf1{\fonttbl{\f0 Arial;}{\f1\fcharset2 MT Extra;}}5 {\f%d l}}" % font
    assert [each.place for each in reader.read("a.rtf", data).unread] == unread


def test_arrows_in_rtf_are_named(reader):
    line = r"{\shp{\*\shpinst{\sp{\sn shapeType}{\sv 20}}{\sp{\sn lineEndArrowhead}{\sv %d}}}}"
    for head, places in ((1, ["arrows"]), (0, [])):
        document = reader.read("a.rtf", (r"{\rtf1 Order first " + line % head + "}").encode())
        assert [each.place for each in document.unread] == places
