"""Documents of each kind, written by the test that needs one."""

import io
import zipfile

from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas


def saved(document, **options):
    document.save(buffer := io.BytesIO(), **options)
    return buffer.getvalue()


def pdf(*pages, **options):
    """Each page is its lines of text, a picture to fill it, or a function that draws it."""
    canvas = Canvas(buffer := io.BytesIO(), pagesize=(600, 800), **options)
    for page in pages:
        if callable(page):
            page(canvas)
        elif isinstance(page, Image.Image):
            canvas.drawImage(ImageReader(page), 0, 0, 600, 800)
        else:
            for at, line in enumerate(page.split("\n")):
                canvas.drawString(50, 750 - 14 * at, line)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def scan(*lines, size=(900, 1200)):
    image = Image.new("RGB", size, "white")
    for at, line in enumerate(lines):
        ImageDraw.Draw(image).text((60, 60 + 60 * at), line, "black", ImageFont.load_default(32))
    return image


def package(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def edited(data, member, change):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return package(members | {member: change(members[member].decode())})


def open_document(kind, body):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "table")
    )
    return package(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": '<manifest:manifest xmlns:manifest="urn:oasis:names:tc:'
            'opendocument:xmlns:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:{kind}>{body}"
            f"</office:{kind}></office:body></office:document-content>",
        }
    )


def epub(body):
    return package(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:'
            'container"><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
            "book.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="a"'
            ' href="a.xhtml" media-type="application/xhtml+xml"/></manifest>'
            '<spine><itemref idref="a"/></spine></package>',
            "a.xhtml": f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>',
        }
    )
