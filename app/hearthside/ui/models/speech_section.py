"""The part of the models page that gets, checks and removes the speech models."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.features.models.events import Installed, ModelsDone
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import Progress
from hearthside.model_library.summaries import shown_summary
from hearthside.runtime.events import Event, Failed
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import confirm
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.common.widgets import clear, column, label
from hearthside.ui.models.model_card import ModelCard, describe_download
from hearthside.ui.models.model_transfers import Transfers

_TOPIC = "speech"
_HOUR_S = 3600


class SpeechSection(QWidget):
    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__()
        self._application, self._models, self._bridge = application, application.models, bridge
        self.transfers = Transfers(application, bridge, self)
        self.cards: dict[str, ModelCard] = {}
        self._notices, self._column = Notices(), column(spacing=10)
        # Where the user is waiting for a download, if not on this page.
        self._waiting: Notices | None = None
        heading = label(tr("For recordings and dictation"), "section")
        self.setLayout(column(8, heading, self._notices, self._column, spacing=10))
        self.transfers.changed.connect(self.rebuild)
        self.transfers.progressed.connect(self._show_progress)
        self.transfers.ended.connect(self._on_transfer_ended)

    def get_for_dictation(self, notices: Notices, model: CatalogModel, show: Action) -> None:
        self.transfers.get(model)
        self._waiting = notices
        notices.inform(_TOPIC, tr("Getting the speech model. You can chat meanwhile."), [show])

    def rebuild(self) -> None:
        installed = {each.id: each for each in self._models.usable("speech")}
        obtainable = [] if self._models.problem else self._models.obtainable("speech")
        clear(self._column)
        self.cards = {
            listed.id: self._card(listed, installed.get(listed.id))
            for listed in self._models.catalog.with_role("speech")
            if listed.id in installed or listed in obtainable
        }
        for card in self.cards.values():
            self._column.addWidget(card)

    def _card(self, listed: CatalogModel, model: InstalledModel | None) -> ModelCard:
        speech, transfer = self._application.speech_models, self.transfers.current
        hour = formatting.duration(speech.forecast_s(listed.id, _HOUR_S))
        facts = [describe_download(listed), tr("about {time} for an hour of talk", time=hour)]
        actions: list[Action] = [(tr("Download"), partial(self.transfers.get, listed))]
        badge = ""
        if model:
            facts[0] = tr("{size} on disk", size=formatting.size(model.bytes))
            badge = tr("Used for speech") if model == speech.installed() else tr("Installed")
            actions = [(tr("Check the file"), partial(self.transfers.check, model))]
            if not model.provided:
                actions.append((tr("Remove"), partial(self._confirm_removal, model)))
        if transfer:
            actions = [(tr("Pause"), self._pause)] * (transfer.wanted == listed)
        return ModelCard(
            listed.name, shown_summary(listed.summary), " · ".join(facts), actions, badge
        )

    def _pause(self) -> None:
        self.transfers.pause()
        if self._waiting:
            self._waiting.dismiss(_TOPIC)
            self._waiting = None

    def _show_progress(self, progress: Progress) -> None:
        wanted = self.transfers.current and self.transfers.current.wanted
        if wanted and (card := self.cards.get(wanted.id)):
            card.show_progress(progress.describe(), progress.done / progress.total)

    def _on_transfer_ended(self, event: Event) -> None:
        waiting, self._waiting = self._waiting, None
        self._notices.dismiss(_TOPIC)
        for notices in filter(None, (self._notices, waiting)):
            if isinstance(event, Failed):
                notices.alert(_TOPIC, event.error)
            elif isinstance(event, ModelsDone):
                notices.inform(_TOPIC, event.outcome)
        if waiting and isinstance(event, Installed):
            waiting.inform(
                _TOPIC, tr("The speech model is ready. Press the microphone to dictate.")
            )
        self.rebuild()

    def _confirm_removal(self, model: InstalledModel) -> None:
        def finish(error: UserError | None) -> None:
            if error:
                self._notices.alert(_TOPIC, error)

        remove = partial(self._application.remove_model, model.id)
        confirm(
            self,
            tr("Remove {name}?", name=model.name),
            tr("This frees {size}. Your transcripts stay.", size=formatting.size(model.bytes)),
            tr("Remove"),
            lambda: self._bridge.attempt(remove, finish, self, may_hang=True),
        )
