"""Takes sound from the system's default microphone, into memory only."""

from PySide6.QtCore import QCoreApplication, QIODevice, QMicrophonePermission, QObject, Qt, Signal
from PySide6.QtMultimedia import QAudioFormat, QAudioSource, QMediaDevices

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.speech.ffmpeg import prepare_ffmpeg
from hearthside.documents.speech.sound import SAMPLE_RATE

ALLOW_IT = tr(
    "Check that it is not muted, and that your system's privacy settings let Hearthside use it."
)


class Microphone(QObject):
    # Carries 16-bit samples of one channel.
    heard = Signal(bytes)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        prepare_ffmpeg()
        self._source: QAudioSource | None = None
        self._stream: QIODevice | None = None

    def require(self) -> None:
        if QMediaDevices.defaultAudioInput().isNull():
            raise UserError(
                tr("No microphone was found."), tr("Plug one in or turn it on, and try again.")
            )

    def start(self) -> int:
        """Starts recording, and returns the samples a second."""
        self._require_permission()
        device, layout = QMediaDevices.defaultAudioInput(), QAudioFormat()
        layout.setChannelCount(1)
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        layout.setSampleRate(SAMPLE_RATE)
        if not device.isFormatSupported(layout):
            layout.setSampleRate(device.preferredFormat().sampleRate())
        self._source = QAudioSource(device, layout, self)
        self._stream = self._source.start()
        if self._stream is None:
            self.stop()
            raise UserError(tr("The microphone could not be used."), ALLOW_IT)
        self._stream.readyRead.connect(self._read)
        return layout.sampleRate()

    def stop(self) -> None:
        self._read()
        if self._source:
            self._source.stop()
            self._source.deleteLater()
        self._source = self._stream = None

    def _read(self) -> None:
        if self._stream and (data := bytes(self._stream.readAll().data())):
            self.heard.emit(data)

    def _require_permission(self) -> None:
        """Only macOS asks. Elsewhere Qt says that it is granted."""
        application, permission = QCoreApplication.instance(), QMicrophonePermission()
        assert application
        if application.checkPermission(permission) != Qt.PermissionStatus.Granted:
            application.requestPermission(permission, self, lambda answer: None)
            raise UserError(
                tr("Hearthside may not use the microphone yet."),
                tr("Allow it in your system's privacy settings, and try again."),
            )
