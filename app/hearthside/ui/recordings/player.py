"""Plays a recording's sound, from any moment."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QFile, QIODevice, Qt, Signal
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices, QMediaPlayer
from PySide6.QtWidgets import QSlider, QWidget

from hearthside.common.i18n import tr
from hearthside.documents.speech.ffmpeg import prepare_ffmpeg
from hearthside.documents.speech.transcript import clock
from hearthside.ui.common.widgets import Button, label, row

# A word's time is only so exact, and its first sound must not be clipped.
LEAD_S = 0.25
_STEP_S, _PAGE_S = 5, 60


class Player(QWidget):
    # Carries the time that is being played, in seconds.
    moved = Signal(float)
    # Carries why nothing can be heard.
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        prepare_ffmpeg()
        self.media = QMediaPlayer(self)
        self._output = QAudioOutput(self)
        self.media.setAudioOutput(self._output)
        self._sound: Path | bytes | None = None
        self._device: QIODevice | None = None
        # Where to start once the file has been opened, which Qt does in the background.
        self._waiting_ms: int | None = None
        self.button = Button("", self.toggle, look="send")
        self.button.setFixedSize(34, 34)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setSingleStep(_STEP_S)
        self._slider.setPageStep(_PAGE_S)
        self._slider.setAccessibleName(tr("Position in the recording"))
        self._time = label(look="muted")
        self.setLayout(row(self.button, self._slider, self._time, spacing=10, margins=(8, 14)))
        self._slider.actionTriggered.connect(self._follow_slider)
        self._slider.valueChanged.connect(self._show_time)
        self.media.positionChanged.connect(self._on_position)
        self.media.mediaStatusChanged.connect(self._start_if_waiting)
        self.media.playingChanged.connect(self._show_state)
        self.media.errorOccurred.connect(self._on_error)
        self._show_state()

    def offer(self, sound: Path | bytes | None, seconds: float) -> None:
        """Takes a recording, which is not opened until it is played."""
        self._slider.setMaximum(round(seconds))
        self._show_time()
        self.button.setEnabled(sound is not None)
        self._slider.setEnabled(sound is not None)
        self._sound = sound

    def release(self) -> None:
        """Lets go of the file, which Windows could otherwise not erase."""
        self._waiting_ms = self._sound = None
        self.media.stop()
        self.media.setSource("")
        if self._device:
            self._device.close()
            self._device = None
        self._slider.setValue(0)

    def play_from(self, seconds: float) -> None:
        if self._sound is None:
            return
        if (speakers := QMediaDevices.defaultAudioOutput()).isNull():
            self.failed.emit(tr("No speakers or headphones were found."))
        self._output.setDevice(speakers)
        self._waiting_ms = round(max(0, seconds - LEAD_S) * 1000)
        if self._device is None:
            self._device = _opened(self._sound)
            self.media.setSourceDevice(self._device)
        self._start_if_waiting()

    def toggle(self) -> None:
        if self.media.isPlaying():
            self.media.pause()
        elif self._device:
            self.media.play()
        else:
            self.play_from(self._slider.value())

    def _start_if_waiting(self) -> None:
        status = QMediaPlayer.MediaStatus
        unready = (status.NoMedia, status.LoadingMedia, status.InvalidMedia)
        if self._waiting_ms is not None and self.media.mediaStatus() not in unready:
            position, self._waiting_ms = self._waiting_ms, None
            self.media.setPosition(position)
            self.media.play()

    def _follow_slider(self) -> None:
        self.media.setPosition(self._slider.sliderPosition() * 1000)

    def _on_position(self, milliseconds: int) -> None:
        if not self._slider.isSliderDown():
            self._slider.setValue(milliseconds // 1000)
        self.moved.emit(milliseconds / 1000)

    def _on_error(self) -> None:
        self.failed.emit(tr("The recording could not be played."))

    def _show_time(self) -> None:
        self._time.setText(f"{clock(self._slider.value())} / {clock(self._slider.maximum())}")

    def _show_state(self) -> None:
        is_playing = self.media.isPlaying()
        self.button.present("", *(("pause", tr("Pause")) if is_playing else ("play", tr("Play"))))


def _opened(sound: Path | bytes) -> QIODevice:
    """Qt is given no name, since a stored copy's ends in ".pdf" and would mislead it."""
    device: QIODevice
    if isinstance(sound, bytes):
        device = buffer = QBuffer()
        buffer.setData(sound)
    else:
        device = QFile(sound)
    device.open(QIODevice.OpenModeFlag.ReadOnly)
    return device
