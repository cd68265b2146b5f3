"""Opens a PDF and its pages, with what was typed or ticked in its form."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hearthside.common.errors import DocumentError, PasswordError
from hearthside.common.i18n import tr
from hearthside.documents.document import Box
from hearthside.documents.outline import TICKED, UNTICKED


@dataclass
class Annotations:
    """Holds what a page's annotations say that their appearance does not put into words."""

    remarks: list[str] = field(default_factory=list)
    # The form's tick boxes and round buttons, each with its mark.
    ticks: dict[Box, str] = field(default_factory=dict)
    # A box for each line that a reader has highlighted.
    highlights: list[Box] = field(default_factory=list)


def open_pdf(name: str, data: bytes, password: str | None) -> pdfium.PdfDocument:
    # A file that needs no password refuses any, as one of several dropped together may.
    for attempt in dict.fromkeys((None, password)):
        try:
            pdf = pdfium.PdfDocument(data, password=attempt)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise DocumentError(
                    tr("{name} is locked.", name=name), tr("Use a copy that is not protected.")
                ) from error
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise
        else:
            if pdf.get_formtype() not in (raw.FORMTYPE_NONE, raw.FORMTYPE_XFA_FULL):
                pdf.init_forms()
            return pdf
    if password:
        raise PasswordError(
            tr("That is not the password of {name}.", name=name), tr("Check it, and try again.")
        )
    raise PasswordError(
        tr("{name} needs a password.", name=name), tr("Give the password, and try again.")
    )


def flattened_page(pdf: pdfium.PdfDocument, index: int) -> tuple[pdfium.PdfPage, Annotations]:
    """Loads a page with its form's values turned into page text."""
    page, found, is_annotated = pdf[index], Annotations(), False
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, number)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        # Flattening doubles a page's cost, and most annotations are only links.
        is_annotated |= kind != raw.FPDF_ANNOT_LINK
        if kind == raw.FPDF_ANNOT_HIGHLIGHT:
            found.highlights += _marked_boxes(annotation)
        if kind == raw.FPDF_ANNOT_WIDGET:
            _add_tick(pdf.formenv, annotation, found)
        elif kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_POPUP) and (
            comment := _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
        ):
            found.remarks.append(f"[comment] {comment}")
        raw.FPDFPage_CloseAnnot(annotation)
    if is_annotated and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        page.close()
        page = pdf[index]
    return page, found


def _marked_boxes(annotation: object) -> Iterator[Box]:
    for number in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, number, quad := raw.FS_QUADPOINTSF())
        xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
        yield min(xs), min(ys), max(xs), max(ys)


def _add_tick(form: object, widget: object, found: Annotations) -> None:
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget) if form else None
    if kind not in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return
    name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, widget)
    name = name or _string(raw.FPDFAnnot_GetFormFieldName, form, widget)
    if kind == raw.FPDF_FORMFIELD_RADIOBUTTON:
        name += f": {_string(raw.FPDFAnnot_GetFormFieldExportValue, form, widget)}"
    mark = TICKED if raw.FPDFAnnot_IsChecked(form, widget) else UNTICKED
    found.remarks.append(f"{mark} {name}")
    if raw.FPDFAnnot_GetRect(widget, box := raw.FS_RECTF()):
        (left, right), (low, high) = sorted((box.left, box.right)), sorted((box.top, box.bottom))
        found.ticks[left, low, right, high] = mark


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    getter(*arguments, buffer, size)
    return bytes(buffer).decode("utf-16-le", errors="replace").rstrip("\0")
