"""Reads a PDF a page at a time: its own text where it has some, and OCR where it has not."""

import ctypes
import math
import re
from collections.abc import Callable, Iterator
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hearthside.common.errors import DocumentError, PasswordError
from hearthside.documents.document import Box, Finding, Unread
from hearthside.documents.readers.pdf_text import page_text
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Page, Region
from hearthside.domain.parts import Part

# What a font with no table of meanings comes out as.
_GARBAGE = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
_FEW_CHARACTERS = 20
# A scan may carry a stamp or a fax header as real text, but not this much.
_STAMP_CHARACTERS = 200
# Shares of the page: a picture that is a scan, and one that is worth a mention.
_SCAN, _NOTABLE = 0.4, 0.1
_OCR_DPI, _OCR_LONGEST_SIDE = 200, 2400
# Letters drawn as outlines come as many shapes.
_MANY_SHAPES = 20


def read_pdf(file: SourceFile) -> Iterator[Finding]:
    with closing(open_pdf(file.name, file.data, file.password)) as pdf:
        file.check_pages(len(pdf))
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            yield Unread(
                Region("form"), "Only Adobe Reader shows this kind of form. Print it to a new PDF."
            )
        for index in range(len(pdf)):
            location = Page(index + 1)
            try:
                page, remarks = flattened_page(pdf, index)
                with closing(page):
                    yield from _read_page(page, location)
                annotations = Page(index + 1, is_annotations=True)
                yield Part(annotations, "\n".join(filter(None, remarks)))
            except pdfium.PdfiumError:
                yield Unread(location, "The page is damaged.")
        if count := pdf.count_attachments():
            yield Unread(
                Region("attachments"), f"Files inside the PDF were not read ({count:,} in all)."
            )


def open_pdf(name: str, data: bytes, password: str | None) -> pdfium.PdfDocument:
    # A file that needs no password refuses any, as one of several dropped together may.
    for attempt in dict.fromkeys((None, password)):
        try:
            pdf = pdfium.PdfDocument(data, password=attempt)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise DocumentError(
                    f"{name} is locked.", "Use a copy that is not protected."
                ) from error
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise
        else:
            if pdf.get_formtype() not in (raw.FORMTYPE_NONE, raw.FORMTYPE_XFA_FULL):
                pdf.init_forms()
            return pdf
    if password:
        raise PasswordError(f"That is not the password of {name}.", "Check it, and try again.")
    raise PasswordError(f"{name} needs a password.", "Give the password, and try again.")


def flattened_page(pdf: pdfium.PdfDocument, index: int) -> tuple[pdfium.PdfPage, list[str]]:
    """Loads a page with its form's values turned into page text, and lists its annotations."""
    page, remarks = pdf[index], []
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, number)
        # Flattening doubles a page's cost, and most annotations are only links.
        if raw.FPDFAnnot_GetSubtype(annotation) != raw.FPDF_ANNOT_LINK:
            remarks.append(_remark(pdf, annotation))
        raw.FPDFPage_CloseAnnot(annotation)
    if remarks and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        page.close()
        page = pdf[index]
    return page, remarks


def _remark(pdf: pdfium.PdfDocument, annotation: object) -> str:
    """Returns what an annotation says that its appearance does not put into words."""
    kind, form = raw.FPDFAnnot_GetSubtype(annotation), pdf.formenv
    if kind == raw.FPDF_ANNOT_WIDGET and form:
        field = raw.FPDFAnnot_GetFormFieldType(form, annotation)
        if field not in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
            return ""
        name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, annotation)
        name = name or _string(raw.FPDFAnnot_GetFormFieldName, form, annotation)
        if field == raw.FPDF_FORMFIELD_RADIOBUTTON:
            name += f": {_string(raw.FPDFAnnot_GetFormFieldExportValue, form, annotation)}"
        return f"{'☒' if raw.FPDFAnnot_IsChecked(form, annotation) else '☐'} {name}"
    if kind in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_POPUP):
        return ""
    comment = _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    return f"[comment] {comment}" if comment else ""


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    getter(*arguments, buffer, size)
    return bytes(buffer).decode("utf-16-le", errors="replace").rstrip("\0")


def _read_page(page: pdfium.PdfPage, location: Page) -> Iterator[Finding]:
    with closing(page.get_textpage()) as layer:
        text = page_text(layer)
        pictures, shapes = _pictures_and_shapes(page)
        page_area = max(1.0, math.prod(page.get_size()))
        # A scan that has been through OCR already has its text on top of it.
        bare_share = (
            sum(
                (box[2] - box[0]) * (box[3] - box[1]) / page_area
                for box in pictures
                if len(layer.get_text_bounded(*box)) < _STAMP_CHARACTERS
            )
            if pictures
            else 0.0
        )
    size = len("".join(text.split()))
    garbled = len(_GARBAGE.findall(text)) > size / 5
    is_drawn = size < _FEW_CHARACTERS and (bool(pictures) or shapes > _MANY_SHAPES)
    if garbled or is_drawn or bare_share >= _SCAN:
        yield from _through_ocr(page, location, "" if garbled else text)
        return
    yield Part(location, text)
    if bare_share >= _NOTABLE:
        yield Unread(location, "Any text inside the page's pictures was not read.")


def _pictures_and_shapes(page: pdfium.PdfPage) -> tuple[list[Box], int]:
    pictures, shapes, handle = [], 0, page.raw
    for index in range(raw.FPDFPage_CountObjects(handle)):
        item = raw.FPDFPage_GetObject(handle, index)
        kind = raw.FPDFPageObj_GetType(item)
        shapes += kind == raw.FPDF_PAGEOBJ_PATH
        if kind == raw.FPDF_PAGEOBJ_IMAGE or (
            kind == raw.FPDF_PAGEOBJ_FORM and _holds_picture(item)
        ):
            left, bottom, right, top = edges = [ctypes.c_float() for _ in range(4)]
            if raw.FPDFPageObj_GetBounds(item, *edges):
                pictures.append((left.value, bottom.value, right.value, top.value))
    return pictures, shapes


def _holds_picture(group: object) -> bool:
    for index in range(raw.FPDFFormObj_CountObjects(group)):
        item = raw.FPDFFormObj_GetObject(group, index)
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_IMAGE or (
            kind == raw.FPDF_PAGEOBJ_FORM and _holds_picture(item)
        ):
            return True
    return False


def _through_ocr(page: pdfium.PdfPage, location: Page, own_text: str) -> Iterator[Finding]:
    from hearthside.documents.readers.scans.ocr import read_scan

    scale = min(_OCR_DPI / 72, _OCR_LONGEST_SIDE / max(page.get_size()))
    with closing(page.render(scale=scale)) as bitmap:
        yield from read_scan(bitmap.to_pil(), location, own_text)
