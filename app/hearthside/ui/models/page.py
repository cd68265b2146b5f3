"""The models page, which is the welcome screen on the first run and the library afterwards."""

from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.features.models.events import DownloadFailed, Installed, ModelsDone
from hearthside.features.models.helpers import suggested_helpers
from hearthside.features.models.overview import ModelsOverview, overview
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.ollama_layout import OLLAMA_ADDRESS
from hearthside.runtime.events import Event, Failed, Tuned
from hearthside.storage.settings import OfficeServer
from hearthside.ui.common import policy_locks
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import choose_files, choose_folder
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.common.widgets import Button, ElidedLabel, Sheet, column, frame, label, logo, row
from hearthside.ui.models.helper_section import HelperSection
from hearthside.ui.models.model_list import ModelList
from hearthside.ui.models.model_transfers import Transfers
from hearthside.ui.models.speech_section import SpeechSection

_WIDTH = 660
_WELCOME = tr(
    "Hearthside answers with a language model that runs on this computer, so nothing you write"
    " leaves it."
)
_ONE_DOWNLOAD = tr("The model is downloaded once; after that you need no internet.")
_SIZE_TRADE_OFF = tr(
    "Small models are quick. Larger ones know more, start slower and keep you waiting longer."
)
_FROM_DISK = tr("Use a file from a disk…")


class ModelsPage(Sheet):
    """Lists the models, with buttons to add one from a disk, Hugging Face or an office server."""

    closed = Signal()
    settings_requested = Signal()
    load_test_requested = Signal()
    # Carries the id of the model that was installed.
    installed = Signal(str)
    # Sent before and after the models' files move. No model may be in use in between.
    moving = Signal()
    moved = Signal()

    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__(tr("Models"))
        self._application = application
        self._bridge = bridge
        models = self._models = application.models
        self._shows_all = False
        self._is_moving = False
        # Whether the download under way is the first, which the helper models follow.
        self.brings_helpers = False
        self.transfers = Transfers(application, bridge, self)
        self.notices = Notices()
        self.helpers = HelperSection(application, bridge)
        self.speech = SpeechSection(application, bridge)
        self.list = ModelList(models, self.transfers, self.helpers)
        self._back = Button(tr("Back to the chat"), self.closed.emit, icon="left", look="quiet")
        self._size = Button(
            tr("Size a rollout"), self.load_test_requested.emit, icon="people", look="quiet"
        )
        self._logo = logo(56)
        self._title = label(look="hero")
        self._lead = label(look="muted", wrap=True)
        self._disk_use = ElidedLabel("small")
        self._more = Button(tr("See all models"), self._show_all, icon="models", look="quiet")
        self._from_disk = Button(_FROM_DISK, self._pick_file, icon="folder", look="quiet")
        self._from_hub = Button(
            tr("From Hugging Face…"), self._open_hub_dialog, icon="search", look="quiet"
        )
        self._server = Button(tr("Office server…"), self.edit_server, icon="server", look="quiet")
        # The first run hides the sidebar, which has the usual Settings button.
        self._settings = Button(
            tr("Settings"), self.settings_requested.emit, icon="settings", look="quiet"
        )
        disk = row(
            self._disk_use,
            Button(tr("Move…"), self._pick_folder, look="quiet", name=tr("Move the models")),
        )
        disk.setStretch(0, 1)
        self._disk = frame("", disk)
        restriction = policy_locks.on_models(models.policy)
        self.fill(
            column(
                row(self._back, None, self._size),
                self._logo,
                self._title,
                self._lead,
                *([policy_locks.lock_note(restriction)] if restriction else []),
                4,
                row(
                    self._more,
                    self._from_disk,
                    self._from_hub,
                    self._server,
                    None,
                    self._settings,
                    spacing=2,
                ),
                self.notices,
                self.list,
                self.speech,
                self._disk,
                spacing=10,
            ),
            _WIDTH,
        )
        application.announcements.subscribe(bridge.listener(self._on_announcement))
        self.transfers.changed.connect(self._on_transfer_changed)
        self.transfers.ended.connect(self._on_transfer_ended)
        self.list.server_requested.connect(self.edit_server)
        self.list.ollama_requested.connect(self._connect_to_ollama)

    def present(self, in_use: InstalledModel | None) -> None:
        self.refresh(in_use)
        self._load_overview()

    def refresh(self, in_use: InstalledModel | None) -> None:
        self.list.in_use = in_use
        self.notices.dismiss("problem")
        if problem := self._models.problem:
            steps: list[Action] = (
                [] if self._models.policy.fault else [(tr("Try again"), self._look_again)]
            )
            self.notices.alert("problem", problem, steps)
        self._rebuild()

    def _on_announcement(self, event: Event) -> None:
        if isinstance(event, Tuned) and self.isVisible():
            self._load_overview()

    def reveal(self, section: QWidget) -> None:
        # Once the cards that have just been built are laid out.
        QTimer.singleShot(0, self, lambda: self.ensureWidgetVisible(section))

    def edit_server(self) -> None:
        from hearthside.ui.models.server_dialog import ServerDialog

        ServerDialog(self, self._application, self._bridge, self.installed.emit).open()

    def _connect_to_ollama(self, model: str) -> None:
        from hearthside.ui.models.server_dialog import ServerDialog

        ollama = OfficeServer(OLLAMA_ADDRESS, model)
        ServerDialog(self, self._application, self._bridge, self.installed.emit, ollama).open()

    def move_to(self, folder: Path) -> None:
        self.moving.emit()
        self.helpers.transfers.pause()
        self.speech.transfers.pause()
        self.transfers.move(folder)
        self._is_moving = True

    def _look_again(self) -> None:
        self._models.inventory.look_again()
        self.moved.emit()

    def _load_overview(self) -> None:
        application = self._application
        # It reads the models' headers, which may be on a share that hangs.
        self._bridge.on_own_thread(
            lambda: overview(self._models, application.estimator(), application.options),
            self._show_overview,
            self,
        )

    def _show_overview(self, found: ModelsOverview) -> None:
        begun = [model for model in self._models.obtainable() if self._models.downloaded(model)]
        self.list.overview = found
        self.list.featured = self.list.featured or next(iter([*begun, *found.suitable]), None)
        self._rebuild()

    def _on_transfer_changed(self) -> None:
        self.brings_helpers = False
        if transfer := self.transfers.current:
            self.notices.dismiss("outcome")
            self.ensureVisible(0, 0)
            if transfer.wanted in self._models.obtainable():
                self.list.featured = transfer.wanted
                self.brings_helpers = bool(self.list.followed_by)
        self._after_moving()
        self._rebuild()

    def _on_transfer_ended(self, event: Event, wanted: CatalogModel | None) -> None:
        if isinstance(event, Failed):
            self._offer_next_step(event, wanted)
        elif isinstance(event, ModelsDone):
            self.notices.inform("outcome", event.outcome)
        elif isinstance(event, Installed) and event.model.role != "chat":
            self.notices.inform("outcome", tr("{name} is installed.", name=event.model.name))
        elif isinstance(event, Installed) and self.brings_helpers:
            self.helpers.get()
        self.brings_helpers = False
        self._after_moving()
        self.present(self.list.in_use)
        if isinstance(event, Installed) and event.model.role == "chat":
            self.installed.emit(event.model.id)

    def _after_moving(self) -> None:
        if self._is_moving:
            self._is_moving = False
            self.moved.emit()

    def _offer_next_step(self, failure: Failed, wanted: CatalogModel | None) -> None:
        steps: list[Action] = []
        if wanted:
            steps.append(
                (tr("Try {name} again", name=wanted.name), lambda: self.transfers.get(wanted))
            )
        if self._models.policy.allows(None) and not self._is_moving:
            steps.append((_FROM_DISK, self._pick_file))
        self.notices.alert("outcome", failure.error, steps)
        # Suggest a lesser model only if nothing has arrived: a partial download is worth resuming.
        alternative = failure.alternative if isinstance(failure, DownloadFailed) else None
        if alternative and wanted and not self._models.downloaded(wanted):
            self.list.featured = alternative
            self.list.is_second_best = True
        self.ensureVisible(0, 0)

    def _show_all(self) -> None:
        self._shows_all = True
        self._rebuild()

    def _rebuild(self) -> None:
        models = self._models
        policy = self._models.policy
        first_run = models.default(self._application.settings.model) is None
        only_featured = first_run and not self._shows_all
        has_more = bool(models.offered()[1:]) or policy.allows(None) or policy.allows_server
        self._title.setText(tr("Welcome to Hearthside") if first_run else tr("Models"))
        if not first_run:
            self._lead.setText(_SIZE_TRADE_OFF)
        elif models.offered():
            self._lead.setText(f"{_WELCOME} {_ONE_DOWNLOAD}")
        else:
            self._lead.setText(_WELCOME)
        self.list.followed_by = suggested_helpers(models) if first_run else []
        self.helpers.rebuild()
        self.speech.rebuild()
        for part, is_shown in (
            (self.helpers, self.helpers.has_content and not first_run),
            (self.speech, bool(self.speech.cards) and not first_run),
            (self._back, not first_run),
            (self._size, not first_run),
            (self._logo, first_run),
            (self._settings, first_run),
            (self._more, only_featured and has_more),
            (self._from_disk, policy.allows(None)),
            (self._from_hub, policy.allows(None) and policy.downloads and not only_featured),
            (self._server, policy.allows_server and not (only_featured or models.server)),
            (self._disk, not only_featured or models.problem is not None),
        ):
            part.setVisible(is_shown)
        folder = models.model_store.folder
        used = formatting.size(models.used_bytes())
        self._disk_use.setText(
            tr("Models take {used} in {folder}", used=used, folder=folder)
            if models.inventory.is_store_reachable
            else tr("Models are kept in {folder}", folder=folder)
        )
        self.set_centred(only_featured)
        self.list.rebuild(only_featured)

    def _pick_file(self) -> None:
        kinds = tr("Models (*.gguf *.safetensors);;All files (*)")
        choose_files(
            self, tr("Choose a model file"), lambda paths: self.transfers.add(paths[0]), kinds
        )

    def _pick_folder(self) -> None:
        choose_folder(self, tr("Choose a folder for the models"), self.move_to)

    def _open_hub_dialog(self) -> None:
        from hearthside.ui.models.hub_dialog import HubDialog

        HubDialog(self, self._application, self._bridge, self.transfers.get).open()
