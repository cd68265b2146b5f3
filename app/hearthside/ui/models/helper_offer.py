"""Offers the helper models once, above the chat, and says there how their download goes."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.features.models import helpers
from hearthside.features.models.events import ModelsDone
from hearthside.runtime.events import Event, Failed
from hearthside.ui.common.notices import Notices
from hearthside.ui.models.helper_section import HelperSection

_TOPIC = "helpers"


class HelperOffer(QObject):
    def __init__(
        self,
        application: Application,
        section: HelperSection,
        notices: Notices,
        show_progress: Callable[[], object],
    ) -> None:
        super().__init__(section)
        self._application, self._section, self._notices = application, section, notices
        self._show_progress = show_progress
        self._has_tried = self._is_on_offer = False
        section.decided.connect(self._remember)
        section.transfers.changed.connect(self._on_transfer_changed)
        section.transfers.ended.connect(self._on_transfer_ended)

    def consider(self) -> None:
        """Makes the offer if it is due, or takes it back if they have arrived some other way."""
        wanted = helpers.suggested_helpers(self._application.models)
        if self._is_on_offer and not wanted:
            self._is_on_offer = False
            self._notices.dismiss(_TOPIC)
        if not wanted or self._has_tried or self._application.settings.helpers_offered:
            return
        self._remember()
        self._is_on_offer = True
        text = tr(
            "Helper models find and check answers in your files better. The download is {size}.",
            size=formatting.size(helpers.download_bytes(wanted)),
        )
        self._notices.inform(_TOPIC, text, [(tr("Get the helpers"), self._section.get)])

    def _remember(self) -> None:
        if not self._application.settings.helpers_offered:
            self._application.change_settings(helpers_offered=True)

    def _on_transfer_changed(self) -> None:
        self._has_tried, self._is_on_offer = True, False
        self._notices.dismiss(_TOPIC)
        if self._section.transfers.current and self._section.is_downloading:
            text = tr(
                "Getting the helper models for questions about files. You can chat meanwhile."
            )
            self._notices.inform(_TOPIC, text, [(tr("See progress"), self._show_progress)])

    def _on_transfer_ended(self, event: Event) -> None:
        self._notices.dismiss(_TOPIC)
        if self._section.isVisible() or not self._section.is_downloading:
            return
        if isinstance(event, Failed):
            self._notices.alert(_TOPIC, event.error, [(tr("Get the helpers"), self._section.get)])
        elif isinstance(event, ModelsDone):
            self._notices.inform(_TOPIC, event.outcome)
