"""The part of the models page that gets, checks and removes the helper models."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.features.models import helpers
from hearthside.features.models.events import ModelsDone
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import Progress, ProgressTracker
from hearthside.runtime.events import Event, Failed
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import confirm
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.common.widgets import clear, column
from hearthside.ui.models.model_card import ModelCard, describe_download, describe_pause
from hearthside.ui.models.model_transfers import Transfers

_PURPOSES = {
    "meaning": tr("They find the right passage even when you ask in other words."),
    "checking": tr("They check English answers against your files."),
}


class HelperSection(QWidget):
    """Shows the helper models as one card. Their download runs beside that of any chat model."""

    # The user has asked for them, or removed them, and so needs no offer.
    decided = Signal()

    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__()
        self._application, self._models, self._bridge = application, application.models, bridge
        self.transfers = Transfers(application, bridge, self)
        self.is_downloading = False
        self._progress: Progress | None = None
        self._card: ModelCard | None = None
        self._notices, self._cards = Notices(), column()
        self.setLayout(column(self._notices, self._cards, spacing=10))
        self.transfers.changed.connect(self._on_transfer_changed)
        self.transfers.progressed.connect(self._show_progress)
        self.transfers.ended.connect(self._on_transfer_ended)

    @property
    def has_content(self) -> bool:
        return self._card is not None

    def get(self) -> None:
        if missing := helpers.missing_helpers(self._models):
            self._download(missing)

    def rebuild(self) -> None:
        installed = helpers.installed_helpers(self._models)
        missing = helpers.missing_helpers(self._models)
        clear(self._cards)
        self._card = self._make_card(installed, missing) if installed or missing else None
        if not self._card:
            return
        self._cards.addWidget(self._card)
        if self.transfers.current:
            self._show_progress(self._progress)
        elif arrived := sum(map(self._models.downloaded, missing)):
            total = helpers.download_bytes(missing)
            self._card.show_progress(describe_pause(arrived, total), arrived / total)

    def _make_card(self, installed: list[InstalledModel], missing: list[CatalogModel]) -> ModelCard:
        roles = {model.role for model in installed} | {model.role for model in missing}
        purposes = " ".join(text for role, text in _PURPOSES.items() if role in roles)
        own = [model for model in installed if not model.provided]
        begun = list(filter(self._models.downloaded, missing))
        actions: list[Action] = []
        if missing:
            facts = [describe_download(*missing)]
            actions.append((tr("Resume") if begun else tr("Get the helpers"), self._ask_for))
        else:
            facts = [tr("{size} on disk", size=formatting.size(sum(m.bytes for m in installed)))]
            actions.append((tr("Check the files"), lambda: self._check(installed)))
        if own or begun:
            actions.append((tr("Remove them"), lambda: self._confirm_removal(own, begun)))
        elif installed:
            facts.append(tr("Provided for everyone on this computer"))
        if self.transfers.current:
            actions = [(tr("Pause") if self.is_downloading else tr("Cancel"), self._pause)]
        badge = tr("Recommended") if missing else tr("Installed")
        return ModelCard(tr("Helper models"), purposes, " · ".join(facts), actions, badge)

    def _ask_for(self) -> None:
        self.decided.emit()
        self.get()

    def _pause(self) -> None:
        self.decided.emit()
        self.transfers.pause()

    def _download(self, wanted: Sequence[CatalogModel]) -> None:
        def work(tracker: ProgressTracker) -> str:
            helpers.get_helpers(self._models, wanted, tracker)
            return tr("The helper models are ready.")

        self.is_downloading = True
        self.transfers.begin(work, tr("Helper models"))

    def _check(self, installed: list[InstalledModel]) -> None:
        self.is_downloading = False
        self.transfers.begin(
            lambda tracker: " ".join(self._models.verify(each, tracker) for each in installed),
            tr("Helper models"),
        )

    def _on_transfer_changed(self) -> None:
        self._progress = None
        self._notices.dismiss("outcome")
        self.rebuild()

    def _show_progress(self, progress: Progress | None) -> None:
        self._progress = progress
        if self._card and progress:
            self._card.show_progress(progress.describe(), progress.done / progress.total)
        elif self._card:
            self._card.show_progress(tr("Starting"), 0.0)

    def _on_transfer_ended(self, event: Event) -> None:
        if isinstance(event, Failed):
            steps: list[Action] = []
            # After a failed download, the card's own button is the next step.
            if not self.is_downloading and (wanted := helpers.obtainable_helpers(self._models)):
                steps.append((tr("Get them again"), lambda: self._download(wanted)))
            self._notices.alert("outcome", event.error, steps)
        elif isinstance(event, ModelsDone) and not self.is_downloading:
            self._notices.inform("outcome", event.outcome)
        self.rebuild()

    def _confirm_removal(self, own: list[InstalledModel], begun: list[CatalogModel]) -> None:
        size = sum(model.bytes for model in own) + sum(map(self._models.downloaded, begun))
        ids = [model.id for model in own] + [model.id for model in begun]
        confirm(
            self,
            tr("Remove the helper models?"),
            tr(
                "This frees {size}. Passages will then be found only by their words, and"
                " statements checked less well.",
                size=formatting.size(size),
            ),
            tr("Remove"),
            lambda: self._remove(ids),
        )

    def _remove(self, ids: list[str]) -> None:
        def remove() -> None:
            for model_id in ids:
                self._application.remove_model(model_id)

        def finish(error: UserError | None) -> None:
            if error:
                self._notices.alert("outcome", error)

        self.decided.emit()
        self._notices.dismiss("outcome")
        self._bridge.attempt(remove, finish, self, may_hang=True)
