"""Reads scans and photos with RapidOCR, offline."""

import io
import math
import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, ImageSequence

from hearthside.documents.document import Finding, Unread
from hearthside.documents.readers.reading_order import Line, in_reading_order
from hearthside.documents.readers.straighten import straightened
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Location, Page, Region
from hearthside.domain.parts import Part

# Below the first, a line is more likely wrong than right. Above the second, a page is upright.
_LEGIBLE, _UPRIGHT = 0.6, 0.9
# Below this, a line gets a second reading if it turns out to be bent.
_SURE = 0.98
_LONGEST_SIDE = 2000
_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}


def read_image(file: SourceFile) -> Iterator[Finding]:
    with Image.open(io.BytesIO(file.data)) as image:
        # A fax has pages; the frames of any other format are an animation or a preview.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        file.check_pages(count)
        for number, frame in zip(range(1, count + 1), ImageSequence.Iterator(image), strict=False):
            yield from read_scan(ImageOps.exif_transpose(frame), Page(number))


def read_pictures(pictures: Iterable[bytes]) -> Iterator[Finding]:
    for number, data in enumerate(pictures, 1):
        location = Region(f"picture {number}")
        try:
            with Image.open(io.BytesIO(data)) as image:
                yield from read_scan(ImageOps.exif_transpose(image), location)
        except OSError:
            yield Unread(location, "It is not a kind of picture that can be read.")


def read_scan(image: Image.Image, location: Location, own_text: str = "") -> Iterator[Finding]:
    """Reads one picture. `own_text`, the page's real text, is used if it is about as long."""
    page = _as_rgb(image)
    lines = _upright_lines(page)
    legible = [line for line in lines if _is_legible(line)]
    text = in_reading_order(legible)
    if len("".join(own_text.split())) > len("".join(text.split())) * 0.9:
        text = own_text
    yield Part(location, text)
    if not text.strip():
        darkest, lightest = np.percentile(np.asarray(page.convert("L")), (0.05, 99))
        if lightest - darkest > 60:  # Not a blank page.
            yield Unread(location, "No text could be made out in the picture.")
    elif len(legible) < len(lines) / 2:
        yield Unread(
            location, "Most of the scan could not be made out. Its alphabet may be unknown."
        )
    elif lost := len(lines) - len(legible):
        yield Unread(
            location, f"Some of the scan could not be made out ({lost} of {len(lines)} lines)."
        )


def _is_legible(line: Line) -> bool:
    """Tells whether a line was read. In an unknown alphabet, OCR is sure of the digits alone."""
    room = line.width / line.height
    return line.score >= _LEGIBLE and room < 2 + 1.4 * len(line.text.replace(" ", ""))


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) // 256).astype(np.uint8))
    # What is transparent would turn black, and hide black text.
    page = Image.new("RGB", image.size, "white")
    page.paste(colour := image.convert("RGBA"), mask=colour)
    page.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    return page


def _upright_lines(page: Image.Image) -> list[Line]:
    best = recognize(page)
    sideways = sum(len(line.text) for line in best if line.is_tall) * 2 > sum(
        len(line.text) for line in best
    )
    if sideways:
        page = page.rotate(90, expand=True)
        best = recognize(page)
    if best and _confidence(best) < _UPRIGHT:
        return max(best, recognize(page.rotate(180)), key=_confidence)
    return best


def _confidence(lines: list[Line]) -> float:
    return fmean([line.score for line in lines], [line.width for line in lines]) if lines else 0.0


def recognize(page: Image.Image) -> list[Line]:
    # Without turning single lines, which would hide that the page is upside down.
    found = _engine()(_bgr(page), use_det=True, use_cls=False, text_score=0.0)
    if getattr(found, "txts", None) is None:
        return []
    lines = []
    for corners, text, score in zip(found.boxes, found.txts, found.scores, strict=True):
        if _LEGIBLE < score < _SURE and (flat := straightened(page, corners.tolist())) is not None:
            again = _engine()(_bgr(flat), use_det=False, use_cls=False)
            score, text = max([(score, text), *zip(again.scores, again.txts, strict=True)])
        (x0, y0), (x1, y1), _, (x3, y3) = corners.tolist()
        x, y = corners.mean(axis=0).tolist()
        width, height = math.hypot(x1 - x0, y1 - y0), math.hypot(x3 - x0, y3 - y0)
        lines.append(Line(text, score, x, y, width, height, math.atan2(y1 - y0, x1 - x0)))
    return lines


def _bgr(image: Image.Image | NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.asarray(image)[:, :, ::-1].copy()


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    import rapidocr

    onnxruntime.disable_telemetry_events()
    # Given each model's path, it never tries to download one.
    folder = Path(rapidocr.__file__).parent / "models"
    paths = {f"{stage}.model_path": str(folder / file) for stage, file in _MODELS.items()}
    # Scored by its outline and not its bounding box, a curved line is kept and not dropped unseen.
    settings = {"Det.score_mode": "slow", "Global.log_level": "critical"}
    return rapidocr.RapidOCR(params={**paths, **settings})
