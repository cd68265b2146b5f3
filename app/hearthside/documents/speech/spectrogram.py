"""Computes the log-mel spectrogram that Whisper listens to."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from hearthside.documents.speech.sound import SAMPLE_RATE, WINDOW_SAMPLES, Samples

_FRAME, _HOP = 400, 160
_DECADES_KEPT = 8
# Slaney's mel scale is linear up to 1 kHz, which is 15 mel, and logarithmic above.
_KNEE_HZ, _KNEE_MEL = 1000, 15
_LOG_STEP = np.log(6.4) / 27


def log_mel(samples: Samples, bands: int) -> NDArray[np.float32]:
    """Returns one row for each band. The sound is padded with silence to a whole window."""
    whole = np.pad(samples, (0, WINDOW_SAMPLES - len(samples)))
    frames = sliding_window_view(np.pad(whole, _FRAME // 2, "reflect"), _FRAME)[::_HOP][:-1]
    spectrum = np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1].astype(np.float32))
    power = spectrum.real**2 + spectrum.imag**2
    decades = np.log10(np.maximum(_filters(bands) @ power.T, 1e-10))
    floored: NDArray[np.float32] = np.maximum(decades, decades.max() - _DECADES_KEPT)
    return ((floored + 4) / 4).astype(np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    """Makes triangles of equal area, evenly spaced in mel."""
    mels = np.linspace(0, _KNEE_MEL + np.log(SAMPLE_RATE / 2 / _KNEE_HZ) / _LOG_STEP, bands + 2)
    above = _KNEE_HZ * np.exp(_LOG_STEP * (mels - _KNEE_MEL))
    edges = np.where(mels < _KNEE_MEL, mels * _KNEE_HZ / _KNEE_MEL, above)
    hertz = np.fft.rfftfreq(_FRAME, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(hertz, edges[at : at + 3], [0, 2 / (edges[at + 2] - edges[at]), 0])
        for at in range(bands)
    ]
    return np.array(triangles, np.float32)
