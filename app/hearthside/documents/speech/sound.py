"""Defines the form in which sound is passed around: one channel, 16,000 samples a second."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SAMPLE_RATE = 16_000
# Whisper hears this much at a time.
WINDOW_SAMPLES = 30 * SAMPLE_RATE
# From -1 to 1.
Samples: TypeAlias = "NDArray[np.float32]"
