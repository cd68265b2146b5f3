"""Word, PowerPoint and Excel files that have what a rewrite must not disturb."""

import io

import docx
import pptx
import xlsxwriter
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

_NAMESPACES = (
    f'{nsdecls("w", "r")} xmlns:v="urn:schemas-microsoft-com:vml"'
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    ' xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
_RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_BY_ANN = 'w:author="Ann" w:date="2026-01-05T10:00:00Z"'


def _run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def _field(code, result):
    steps = [f'<w:r><w:fldChar w:fldCharType="{s}"/></w:r>' for s in ("begin", "separate", "end")]
    code = f"<w:r><w:instrText>{code}</w:instrText></w:r>"
    return f"{steps[0]}{code}{steps[1]}{_run(result)}{steps[2]}"


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def plain_docx(*paragraphs):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    return saved(document)


def letter():
    """Has a letterhead, a logo, bold, a list, a table, a link, a field, a note and revisions."""
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Our seperate offices"
    Image.new("RGB", (40, 20), "navy").save(logo := io.BytesIO(), "PNG")
    document.add_picture(logo)
    document.add_paragraph("22 Elm Grove\nDear Ms Supplier,")
    link = document.part.relate_to("https://example.com/", f"{_RELATIONSHIPS}/hyperlink", True)
    box = (
        f"<w:txbxContent><w:p>{_run('Please reply immediatly to this note.')}</w:p></w:txbxContent>"
    )
    restyled = f'<w:i/><w:rPrChange w:id="7" {_BY_ANN}><w:rPr/></w:rPrChange>'
    for runs in (
        _run("We rec")
        + _run("ieved your bill for ", '<w:lang w:val="en-GB"/>')
        + _run("fourteen chairs", "<w:b/>")
        + _run(" on Tuesday.")
        + '<w:r><w:footnoteReference w:id="1"/></w:r>'
        + _run(" The total was more than we had agreed."),
        _run("Please read ")
        + f'<w:hyperlink r:id="{link}">{_run("our seperate terms", "<w:u/>")}</w:hyperlink>'
        + _run(" before you answer. They are named in ")
        + _field("REF terms", "Shedule 2")
        + _run(" of the order."),
        _run("We will pay ")
        + f'<w:del w:id="5" {_BY_ANN}><w:r><w:delText>later</w:delText></w:r></w:del>'
        + f'<w:ins w:id="6" {_BY_ANN}>{_run("it immediatly and in full")}</w:ins>'
        + _run(" once we have recieved the goods.", restyled)
        + _run("A seperate hidden remark.", "<w:vanish/>"),
        '<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wps:wsp><wps:txbx>'
        f"{box}</wps:txbx></wps:wsp></w:drawing></mc:Choice><mc:Fallback><w:pict><v:shape>"
        f"<v:textbox>{box}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>",
    ):
        document.element.body[-1].addprevious(parse_xml(f"<w:p {_NAMESPACES}>{runs}</w:p>"))
    document.add_paragraph("Send a seperate bill for the delivery.", "List Bullet")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Goods that we have recieved so far", "14"
    note = f'<w:footnote w:id="1"><w:p>{_run("It was recieved by post.")}</w:p></w:footnote>'
    notes = Part(
        PackURI("/word/footnotes.xml"),
        "application/vnd.openxmlformats-officedocument.wordprocessingml.footnotes+xml",
        f"<w:footnotes {_NAMESPACES}>{note}</w:footnotes>".encode(),
        document.part.package,
    )
    document.part.relate_to(notes, f"{_RELATIONSHIPS}/footnotes")
    return saved(document)


def slides():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = "Results"
    paragraph = slide.placeholders[1].text_frame.paragraphs[0]
    for text, is_bold in (("Sales rose by ", False), ("12%", True), (" in spring", False)):
        run = paragraph.add_run()
        run.text, run.font.bold = text, is_bold
    slide.notes_slide.notes_text_frame.text = "Thank the team"
    return saved(deck)


def workbook():
    with xlsxwriter.Workbook(buffer := io.BytesIO()) as book:
        sheet = book.add_worksheet("Costs")
        rows = [["Travel", "Cab", 12.5], ["Meals", "Taxi", 30], ["Travel", "INV-204", 7]]
        columns = [{"header": each} for each in ("Kind", "Item", "Amount")]
        sheet.add_table("A1:C4", {"name": "Costs", "data": rows, "columns": columns})
        sheet.write("A6", "Total", book.add_format({"bold": True}))
        sheet.write("C6", '=SUMIF(A2:A4,"Travel",Costs[Amount])', None, 19.5)
    return buffer.getvalue()
