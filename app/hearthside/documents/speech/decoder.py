"""Decodes a recording's sound as a stream, with the FFmpeg that Qt carries, which is LGPL."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QBuffer, QCoreApplication, QEventLoop, QFile, QIODevice, QTimer
from PySide6.QtMultimedia import QAudioBuffer, QAudioDecoder, QAudioFormat

from hearthside.common.clock import Deadline
from hearthside.documents.speech.ffmpeg import prepare_ffmpeg
from hearthside.documents.speech.sound import Samples

# A decoder that meets some kinds of damage neither goes on nor says so.
_STALL_S = 30
_Format = QAudioFormat.SampleFormat
_NUMBERS = {
    _Format.UInt8: np.uint8,
    _Format.Int16: np.int16,
    _Format.Int32: np.int32,
    _Format.Float: np.float32,
}


class NoSoundError(Exception):
    """The file is a video with no sound track."""


class UndecodableError(Exception):
    pass


class Decoder:
    """Makes one pass through a file, given its path or its bytes."""

    def __init__(self, source: str | bytes) -> None:
        prepare_ffmpeg()
        self._application = QCoreApplication.instance() or QCoreApplication([])
        self._file: QIODevice
        if isinstance(source, bytes):
            self._file = buffer = QBuffer()
            buffer.setData(source)
        else:
            self._file = QFile(source)
        self._file.open(QIODevice.OpenModeFlag.ReadOnly)
        # It is not asked to resample, since it then stalls at the first frame of most MP3 files.
        self._decoder = QAudioDecoder()
        if not self._decoder.isSupported():
            raise ImportError("Qt's FFmpeg plugin did not load")
        self._decoder.setSourceDevice(self._file)
        self._decoder.start()
        if not self._decoder.isDecoding():
            is_mute = "audio stream" in self._decoder.errorString()
            raise NoSoundError if is_mute else UndecodableError
        # It is 0 for what a browser has recorded.
        self.declared_s = max(0, self._decoder.duration()) / 1000
        self.decoded_s = 0.0

    def blocks(self) -> Iterator[tuple[int, Samples]]:
        """Yields the sound with its channels mixed, and its rate. The decoder waits meanwhile."""
        # Not `processEvents`, which on Windows goes on waiting after the event that is wanted.
        waiting, wake = QEventLoop(), QTimer(interval=1000)
        for signal in (self._decoder.bufferReady, self._decoder.isDecodingChanged, wake.timeout):
            signal.connect(waiting.quit)
        wake.start()
        stall = Deadline(_STALL_S)
        while self._decoder.isDecoding() and not stall.has_passed:
            if self._decoder.bufferAvailable():
                buffer = self._decoder.read()
                rate = buffer.format().sampleRate()
                self.decoded_s += buffer.frameCount() / rate
                yield rate, _mixed(buffer)
                stall = Deadline(_STALL_S)
            else:
                waiting.exec()


def _mixed(buffer: QAudioBuffer) -> Samples:
    layout = buffer.format()
    numbers = np.frombuffer(buffer.constData(), _NUMBERS[layout.sampleFormat()])
    channels = layout.channelCount()
    mono: Samples = np.nan_to_num(numbers.reshape(-1, channels) @ np.ones(channels, np.float32))
    full_scale = 1 if numbers.dtype.kind == "f" else 2 ** (8 * numbers.itemsize - 1)
    return (mono / (channels * full_scale) - (numbers.dtype.kind == "u")).astype(np.float32)
