"""Dictates into the message box. It records only while its bar is on screen."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLocale, QObject, Signal

from hearthside.app.application import Application
from hearthside.chat.session.session import ChatSession
from hearthside.common import formatting
from hearthside.common.errors import CancelledError, UserError
from hearthside.common.i18n import tr
from hearthside.model_library.catalog import CatalogModel
from hearthside.ui.chat.composer import Composer
from hearthside.ui.common.accessibility import announce
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import confirm
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.timers import make_timer
from hearthside.ui.models.model_card import describe_download

# Imported when first needed: Qt's sound libraries would delay the window's start.
if TYPE_CHECKING:
    from hearthside.attachments.dictation import Dictation
    from hearthside.ui.recordings.microphone import Microphone

_TOPIC = "dictation"
_LONGEST_S = 10 * 60
# A microphone that has been unplugged only falls silent.
_DEAD_MS = 5000
_SAMPLE_BYTES, _FULL_SCALE = 2, 2**15


class DictationController(QObject):
    # The user has agreed to a speech model's download. Carries the model.
    model_wanted = Signal(object)

    def __init__(
        self, application: Application, bridge: Bridge, composer: Composer, notices: Notices
    ) -> None:
        super().__init__(composer)
        self._models, self._sessions = application.speech_models, application.sessions
        self._bridge, self._composer, self._notices = bridge, composer, notices
        self.microphone: Microphone | None = None
        self._dictation: Dictation | None = None
        self.is_listening = False
        self._rate, self._seconds, self._loudest = 1, 0.0, 0
        self._watchdog = make_timer(self, _DEAD_MS, self._on_dead)
        composer.dictation_toggled.connect(self.toggle)
        composer.installEventFilter(self)

    @property
    def is_active(self) -> bool:
        """Whether it is listening, or still writing down what it heard."""
        return self._dictation is not None

    def toggle(self) -> None:
        if self.is_active:
            self.finish()
            return
        self._notices.dismiss(_TOPIC)
        try:
            self._start()
        except UserError as error:
            self._notices.alert(_TOPIC, error)

    def finish(self) -> None:
        """Stops recording. What was said goes to the chat in which it was begun."""
        if self.is_listening and self._dictation:
            self._stop_listening()
            self._dictation.end()
            self._composer.show_dictation(tr("Writing down what you said…"), None)

    def cancel(self) -> None:
        if self._dictation:
            self._stop_listening()
            self._dictation.cancel()
            self._dictation = None
            self._composer.show_dictation("", None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Another page has been opened, or the window has been minimized.
        if event.type() == QEvent.Type.Hide:
            self.finish()
        return False

    def _start(self) -> None:
        from hearthside.attachments.dictation import Dictation
        from hearthside.ui.recordings.microphone import Microphone

        microphone = self.microphone = self.microphone or Microphone(self)
        microphone.require()
        if (model := self._models.installed()) is None:
            self._offer(self._models.wanted())
            return
        self._rate, self._seconds, self._loudest = microphone.start(), 0.0, 0
        microphone.heard.connect(self._on_sound)
        language = QLocale.languageToCode(QLocale.system().language())
        dictation = self._dictation = Dictation(
            model.path, self._models.cores, language, self._rate
        )
        self.is_listening = True
        self._watchdog.start()
        self._show_level(0)
        announce(self._composer, tr("Listening"))

        def text() -> str:
            with suppress(CancelledError):
                return dictation.text()
            return ""

        write = partial(self._write, dictation, self._sessions.shown)
        self._bridge.attempt(text, write, self, may_hang=True)

    def _offer(self, model: CatalogModel) -> None:
        text = tr(
            "To dictate on this computer, Hearthside needs the speech model {model} ({size})."
            " Your voice is never sent anywhere, or kept.",
            model=model.name,
            size=describe_download(model),
        )
        get = partial(self.model_wanted.emit, model)
        confirm(self._composer, tr("Get the speech model?"), text, tr("Download"), get)

    def _on_sound(self, samples: bytes) -> None:
        assert self._dictation
        self._dictation.hear(samples)
        self._seconds += len(samples) / _SAMPLE_BYTES / self._rate
        peak = max(map(abs, memoryview(samples).cast("h")))
        self._loudest = max(self._loudest, peak)
        if not self.is_listening:
            return
        self._watchdog.start()
        self._show_level(peak)
        if self._seconds >= _LONGEST_S:
            self.finish()
            limit = formatting.duration(_LONGEST_S)
            self._notices.inform(_TOPIC, tr("Dictation stops by itself after {time}.", time=limit))

    def _show_level(self, peak: int) -> None:
        minutes, seconds = divmod(int(self._seconds), 60)
        status = tr("Listening… {time}", time=f"{minutes}:{seconds:02}")
        self._composer.show_dictation(status, (peak / _FULL_SCALE) ** 0.5)

    def _stop_listening(self) -> None:
        if self.is_listening and self.microphone:
            self.is_listening = False
            self._watchdog.stop()
            self.microphone.stop()
            self.microphone.heard.disconnect(self._on_sound)

    def _on_dead(self) -> None:
        self.finish()
        self._notices.inform(_TOPIC, tr("The microphone stopped sending sound."))

    def _write(self, dictation: "Dictation", session: ChatSession, text: str | UserError) -> None:
        from hearthside.ui.recordings.microphone import ALLOW_IT

        if dictation is not self._dictation:
            return
        self.cancel()
        if isinstance(text, UserError):
            self._notices.alert(_TOPIC, text)
        elif not text and self._loudest:
            self._notices.inform(_TOPIC, tr("No words were heard. Try closer to the microphone."))
        elif not text:
            self._notices.alert(_TOPIC, UserError(tr("The microphone gave no sound."), ALLOW_IT))
        elif session is self._sessions.shown:
            self._composer.box.insert_words(text)
            self._composer.setFocus()
        else:
            session = self._sessions.live(session.id) or session
            session.draft.set_text(f"{session.draft.text} {text}".lstrip())
