"""Which model the window uses: choosing it, loading it, and saying how that goes."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearthside.app.application import Application
from hearthside.chat.events import Finished
from hearthside.common.errors import MemoryWarningError, ModelError, ServerError, ServerKeyError
from hearthside.common.i18n import tr
from hearthside.runtime.events import Event, Failed, Loading, ModelReady, Unloaded
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import ModelChoice, RunOptions
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.meters.panel import MeterPanel


class ActiveModel(QObject):
    # The model, or whether it is ready, has changed.
    changed = Signal()
    library_requested = Signal()
    repair_requested = Signal(str)
    server_requested = Signal()

    def __init__(self, application: Application, meters: MeterPanel, notices: Notices) -> None:
        super().__init__(meters)
        self._application, self._meters, self._notices = application, meters, notices
        self.model = application.models.default(application.settings.model)
        self._loaded: ModelChoice | None = None
        self._job: ModelJob | None = None
        # The speed meter's phase while there is no reply to report on.
        self.status: tuple[str, str, float | None] = ("", "", None)
        # The job that the model is being loaded for: ours, or a reply's.
        self._loading_for = 0
        # It was unloaded for want of use, and comes back at the first sign of any.
        self.is_resting = False
        # The user has said to load it, though it was there when Hearthside crashed.
        self._risked: Path | None = None
        meters.picker.activated.connect(self._on_picked)
        self._fill_picker()

    @property
    def options(self) -> RunOptions | None:
        return self._application.options(self.model) if self.model else None

    @property
    def is_ready(self) -> bool:
        return self._loaded is not None and self._loaded == self._wanted

    @property
    def _wanted(self) -> ModelChoice | None:
        options = self.options
        return options.model if options else None

    def choose(self, model_id: str) -> None:
        self._application.change_settings(model=model_id)
        self.refresh()

    def wake(self) -> None:
        if self.is_resting:
            self.refresh()

    def refresh(self) -> None:
        """Follow the settings and the library, loading a model if that takes another."""
        self.is_resting = False
        self.model = self._application.models.default(self._application.settings.model)
        self._fill_picker()
        wanted = self._wanted
        if self._job and self._job.model == wanted:
            return
        if self._job:
            self._job.cancel()
            self._job = self._loaded = None
        if wanted is None:
            self._report(tr("No model"))
        elif wanted != self._loaded and self._is_suspect(wanted):
            self._hold_back(wanted)
        elif wanted != self._loaded:
            self._job = self._application.load(wanted)
            self._notices.dismiss("model")
            self._report(tr("Loading"), 0.0)
        else:
            self.changed.emit()

    def unload(self) -> None:
        self._application.unload()
        self._job = self._loaded = None

    def remedies(self, error: Exception) -> list[Action]:
        if not isinstance(error, ModelError) or self.model is None:
            return []
        model, steps = self.model, list[Action]()
        if isinstance(error, MemoryWarningError):
            steps.append((tr("Load it anyway"), self._overrule_memory_warning))
        elif isinstance(error, ServerKeyError):
            steps.append((tr("Enter the key"), self.server_requested.emit))
        elif any(model.id == each.id for each in self._application.models.obtainable()):
            steps.append((tr("Get it again"), lambda: self.repair_requested.emit(model.id)))
        return [*steps, (tr("Choose another model"), self.library_requested.emit)]

    def on_event(self, event: Event) -> None:
        ours = self._job is not None and event.job_id == self._job.id
        if isinstance(event, Loading):
            self._loaded, self._loading_for, self.is_resting = None, event.job_id, False
            if event.model == self._wanted:
                self._report(tr("Loading"), event.fraction)
        elif isinstance(event, ModelReady):
            self._loaded, self._loading_for = event.model, 0
            if ours:
                self._job = None
            if event.model == self._wanted:
                self._notices.dismiss("model")
                if event.info.notes:
                    self._notices.inform("model", " ".join(event.info.notes))
                self._report(tr("Ready"), device=event.info.placement.describe())
            else:
                # A reply that was sent before the choice changed has brought its own model.
                self.refresh()
        elif isinstance(event, Unloaded):
            self._loaded, self.is_resting = None, event.is_resting
            if event.is_resting:
                self._report(
                    tr("Resting"), device=tr("Resting to free memory. It wakes when you type.")
                )
            else:
                self.refresh()
        elif isinstance(event, Failed) and ours:
            self._job = None
            steps = self.remedies(event.error)
            if not steps or type(event.error) is ServerError:
                steps.insert(0, (tr("Try again"), self.refresh))
            self._notices.alert("model", event.error, steps)
            self._report(tr("Not loaded"))
        elif isinstance(event, Failed | Finished) and event.job_id == self._loading_for:
            self._report(tr("Not loaded"))

    def _is_suspect(self, model: ModelChoice) -> bool:
        return model.path != self._risked and self._application.crash_records.is_suspect(model.path)

    def _hold_back(self, model: ModelChoice) -> None:
        def load() -> None:
            self._risked = model.path
            self.refresh()

        error = ModelError(
            tr(
                "Hearthside closed unexpectedly with {name}, so it has not been loaded.",
                name=model.name,
            ),
            tr("Your chats are safe. If it happens again, choose a smaller model."),
        )
        self._notices.alert("model", error, [(tr("Load it again"), load), *self.remedies(error)])
        self._report(tr("Not loaded"))

    def _report(self, status: str, fraction: float | None = None, device: str = "") -> None:
        self.status = (status, "" if fraction is None else tr("Loading the model"), fraction)
        self._meters.device.setText(
            device or (tr("Not running") if fraction is None else tr("Starting"))
        )
        self.changed.emit()

    def _overrule_memory_warning(self) -> None:
        assert self.model
        self._application.change_settings(oversized_model=str(self.model.path))
        self.refresh()

    def _fill_picker(self) -> None:
        picker = self._meters.picker
        picker.clear()
        for model in self._application.models.usable():
            picker.addItem(model.name, model.id)
        picker.addItem(tr("Get more models…"))
        picker.setCurrentIndex(picker.findData(self.model.id) if self.model else -1)

    def _on_picked(self, index: int) -> None:
        if model_id := self._meters.picker.itemData(index):
            self.choose(model_id)
        else:
            self._fill_picker()
            self.library_requested.emit()
