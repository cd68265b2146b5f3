"""Getting a model: the whole of the first run, and the library afterwards."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QScrollArea

from hearthside import phrases
from hearthside.library.catalog import CatalogModel
from hearthside.library.shelf import InstalledModel
from hearthside.services.events import Event, Failed, Installed, Installing
from hearthside.services.jobs import Task
from hearthside.services.models import Models
from hearthside.ui import locks
from hearthside.ui.bridge import Bridge
from hearthside.ui.dialogs import confirm
from hearthside.ui.model_card import ModelCard
from hearthside.ui.notices import Action, Notices
from hearthside.ui.widgets import Button, centred, clear, column, frame, label, logo, row

_WIDTH = 600
_WELCOME = (
    "Hearthside answers with a language model that runs on this computer, so nothing you write"
    " leaves it."
)
_ONE_DOWNLOAD = " The model is downloaded once; after that you need no internet."


class ModelsPage(QScrollArea):
    closed = Signal()
    settings_requested = Signal()
    # Each with a model's id.
    installed = Signal(str)
    chosen = Signal(str)
    removal_confirmed = Signal(str)

    def __init__(self, models: Models, bridge: Bridge) -> None:
        super().__init__()
        self._models, self._bridge = models, bridge
        self._suitable: list[CatalogModel] = []
        self._featured: CatalogModel | None = None
        self._in_use: InstalledModel | None = None
        self._shows_all = False
        # One transfer at a time: the task, and the id of its card.
        self._task: Task | None = None
        self._task_key = ""
        self._copying = ""
        self.cards: dict[str, ModelCard] = {}

        self.notices, self._list = Notices(), column(spacing=10)
        self._back = Button("Back to the chat", self.closed.emit, icon="left", look="quiet")
        self._logo, self._title = logo(56), label(look="hero")
        self._lead = label(look="muted", wrap=True)
        self._more = Button("See all models", self._show_all, icon="models", look="quiet")
        from_disk = Button("Use a file from a disk…", self._pick_file, icon="folder", look="quiet")
        if not models.policy.allows(None):
            from_disk.hide()
        # The first run has no list of chats, which is where Settings otherwise is.
        self._settings = Button(
            "Settings", self.settings_requested.emit, icon="settings", look="quiet"
        )
        restriction = locks.on_models(models.policy)
        content = column(
            row(self._back, None),
            self._logo,
            self._title,
            self._lead,
            *([locks.lock_note(restriction)] if restriction else []),
            10,
            self.notices,
            self._list,
            row(self._more, from_disk, None, self._settings),
            spacing=10,
        )
        self._sheet = column(None, centred(content, _WIDTH), None, margins=(28, 24))
        self.setWidget(frame("sheet", self._sheet))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Models")

    def present(self, in_use: InstalledModel | None) -> None:
        self.refresh(in_use)
        if self._models.offered() and not self._suitable:
            self._bridge.in_background(self._models.suitable, self._on_measured)

    def refresh(self, in_use: InstalledModel | None) -> None:
        self._in_use = in_use
        self.notices.dismiss("problem")
        if problem := self._models.problem:
            again: Action = ("Try again", lambda: self._models.look_at_shared_folder(wait_s=0))
            self.notices.alert("problem", problem, [] if self._models.policy.fault else [again])
        self._rebuild()

    def get(self, model: CatalogModel) -> None:
        self._featured = model
        self._begin(self._models.get_in_background(model), model.id)

    def add_file(self, path: Path) -> None:
        self._begin(self._models.add_in_background(path), "", copying=path.name)

    def pause(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._copying = None, ""
        self._rebuild()

    def on_event(self, event: Event) -> None:
        if self._task is None or event.job_id != self._task.id:
            return
        if isinstance(event, Installing):
            progress = event.progress
            self.cards[self._task_key].show_progress(
                progress.describe(), progress.done / progress.total
            )
            return
        wanted = self._models.catalog.find(self._task_key)
        self._task, self._copying = None, ""
        if isinstance(event, Failed):
            self._offer_next_step(event, wanted)
        self._rebuild()
        if isinstance(event, Installed):
            self.installed.emit(event.model.id)

    def _begin(self, task: Task, key: str, copying: str = "") -> None:
        if self._task:
            self._task.cancel()
        self._task, self._task_key, self._copying = task, key, copying
        self.notices.dismiss("failure")
        self._rebuild()

    def _offer_next_step(self, failure: Failed, wanted: CatalogModel | None) -> None:
        steps: list[Action] = []
        if self._models.policy.allows(None):
            steps.append(("Use a file from a disk…", self._pick_file))
        if wanted:
            steps.insert(0, (f"Try {wanted.name} again", lambda: self.get(wanted)))
        self.notices.alert("failure", failure.error, steps)
        # After a break, what has arrived is worth more than a lesser model.
        if failure.alternative and wanted and not self._models.downloaded(wanted):
            self._featured = failure.alternative
        self.ensureVisible(0, 0)

    def _on_measured(self, suitable: list[CatalogModel]) -> None:
        self._suitable = suitable
        begun = (model for model in self._models.obtainable() if self._models.downloaded(model))
        self._featured = self._featured or next(begun, suitable[0])
        self._rebuild()

    def _show_all(self) -> None:
        self._shows_all = True
        self._rebuild()

    def _rebuild(self) -> None:
        installed = {model.id: model for model in self._models.usable()}
        first_run, offered = not installed, self._models.offered()
        only_featured = first_run and not self._shows_all
        self._title.setText("Welcome to Hearthside" if first_run else "Models")
        self._lead.setText(
            _WELCOME + (_ONE_DOWNLOAD if offered else "")
            if first_run
            else "Small models are quick. Larger ones know more, and keep you waiting longer."
        )
        self._back.setVisible(not first_run)
        self._logo.setVisible(first_run)
        self._settings.setVisible(first_run)
        self._more.setVisible(only_featured and len(offered) > 1)
        self._sheet.setStretch(0, int(only_featured))

        clear(self._list)
        self.cards = {}
        if self._copying:
            self.cards[""] = ModelCard(self._copying, "", "", [("Cancel", self.pause)])
        for model in installed.values():
            if not self._is_fetching(model.id):
                self.cards[model.id] = self._installed_card(model)
        for listed in self._models.obtainable():
            wanted = listed == self._featured or self._is_fetching(listed.id)
            if listed.id not in self.cards and (
                wanted or (listed in offered and not only_featured)
            ):
                self.cards[listed.id] = self._catalog_card(listed)
        # What is on its way or already here comes first, then what suits this computer.
        first = {"", self._featured.id if self._featured else "", *installed}
        suitable = {model.id for model in self._suitable}
        for key in sorted(self.cards, key=lambda key: (key not in first, key not in suitable)):
            self._list.addWidget(self.cards[key])
        if not self.cards and offered:
            self._list.addWidget(
                ModelCard("Finding the right model for this computer…", "", "", [])
            )
        elif not self.cards and not self._models.problem:
            self._list.addWidget(
                ModelCard("There is no model yet", "Ask your IT department for one.", "", [])
            )
        if self._task:
            self.cards[self._task_key].show_progress("Starting", 0.0)

    def _is_fetching(self, model_id: str) -> bool:
        return self._task is not None and self._task_key == model_id

    def _installed_card(self, model: InstalledModel) -> ModelCard:
        listed, in_use = self._models.catalog.find(model.id), model == self._in_use
        use: list[Action] = [] if in_use else [("Use", lambda: self.chosen.emit(model.id))]
        facts = f"{phrases.size(model.bytes)} on disk"
        if model.provided:
            facts += " · Provided for everyone on this computer"
        else:
            use.append(("Remove", lambda: self._confirm_removal(model)))
        return ModelCard(
            model.name,
            listed.summary if listed else "" if model.provided else "Added from a file.",
            facts,
            use,
            badge="In use" if in_use else "Installed",
        )

    def _catalog_card(self, model: CatalogModel) -> ModelCard:
        facts = f"{phrases.size(model.download_bytes)} download"
        if model.needs_conversion:
            facts += f", {phrases.size(model.disk_bytes)} once installed"
        if self._suitable:
            fits = model in self._suitable or model not in self._models.offered()
            facts += " · " + (
                "Fits this computer" if fits else "Too slow or large for this computer"
            )
        badge = "Recommended for this computer" if self._suitable[:1] == [model] else ""
        if not badge and model == self._featured and "failure" in self.notices.cards:
            badge = "The best model that can be had instead"
        arrived = self._models.downloaded(model)
        action: Action = ("Resume" if arrived else "Download", lambda: self.get(model))
        if self._is_fetching(model.id):
            action = ("Pause", self.pause)
        prominent = model == self._featured and self._task is None
        card = ModelCard(model.name, model.summary, facts, [action], badge, prominent)
        if arrived:
            card.show_progress(
                f"Paused at {phrases.size(arrived)} of {phrases.size(model.download_bytes)}",
                arrived / model.download_bytes,
            )
        return card

    def _confirm_removal(self, model: InstalledModel) -> None:
        confirm(
            self,
            f"Remove {model.name}?",
            f"This frees {phrases.size(model.bytes)}. Your chats stay as they are.",
            "Remove",
            lambda: self.removal_confirmed.emit(model.id),
        )

    def _pick_file(self) -> None:
        dialog = QFileDialog(self, "Choose a model file", "", "GGUF models (*.gguf);;All files (*)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.add_file(Path(name)))
        dialog.open()
