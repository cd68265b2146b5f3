"""Runs the detection and recognition models.

RapidOCR's own pipeline gives neither a line's curve nor each character's place and probability.
"""

import math
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

# A picture in blue, green and red, or one channel of it.
Pixels = NDArray[Any]

STRIP_HEIGHT = 48
_DETECTOR, _RECOGNIZER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
# The detector's memory grows with the picture, so a large one is taken in overlapping bands.
_BAND_PIXELS, _OVERLAP = 3_000_000, 64


class Character(NamedTuple):
    text: str
    x: float
    score: float


def text_map(page: Pixels, scale: float) -> Pixels:
    """Maps how likely each pixel is to be the middle of a line, at about `scale` times the size."""
    height, width = (max(32, round(side * scale / 32) * 32) for side in page.shape[:2])
    small = resized(page, width, height)
    step = max(4 * _OVERLAP, _BAND_PIXELS // width // 32 * 32)
    bands = []
    for top in range(0, height, step):
        start = max(0, top - _OVERLAP)
        found = _run(_DETECTOR, small[start : top + step + _OVERLAP])[0]
        bands.append(found[top - start :][:step])
    return np.vstack(bands)


def characters(strip: Pixels) -> list[Character]:
    """Reads a picture of one line that is `STRIP_HEIGHT` high."""
    # The model was trained on short lines with grey after them.
    padding = max(0, 4 * STRIP_HEIGHT - strip.shape[1])
    padded = np.pad(strip, ((0, 0), (0, padding), (0, 0)), constant_values=128)
    steps = _run(_RECOGNIZER, padded)
    best, alphabet = steps.argmax(axis=1), _alphabet()
    # A character is a run of equal steps, and 0 stands between characters.
    runs = np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1)
    return [
        Character(alphabet[code], 8 * (float(run.mean()) + 0.5), float(steps[run, code].max()))
        for run in runs
        if (code := best[run[0]])
    ]


def resized(picture: Pixels, width: float, height: float) -> Pixels:
    method = cv2.INTER_AREA if height < len(picture) else cv2.INTER_LINEAR
    return cv2.resize(picture, (math.ceil(width), math.ceil(height)), interpolation=method)


def _run(model: str, picture: Pixels) -> Pixels:
    batch = picture.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    return np.asarray(_session(model).run(None, {"x": batch})[0][0])


@cache
def _alphabet() -> list[str]:
    listed = _session(_RECOGNIZER).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


@cache
def _session(model: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    package = find_spec("rapidocr")
    assert package and package.origin
    options = onnxruntime.SessionOptions()
    # An arena would keep the largest page's memory for good.
    options.enable_cpu_mem_arena = False
    # While one model runs, the other's threads must not spin.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    path = Path(package.origin).parent / "models" / model
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
