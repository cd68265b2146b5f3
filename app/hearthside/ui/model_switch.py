"""Which model the window uses: choosing it, loading it, and saying how that goes."""

from PySide6.QtCore import QObject, Qt, Signal

from hearthside.errors import MemoryWarningError, ModelError
from hearthside.library.shelf import InstalledModel
from hearthside.services.application import Application
from hearthside.services.events import Event, Failed, Loading, ModelReady
from hearthside.services.jobs import Job
from hearthside.services.options import ModelChoice, RunOptions
from hearthside.ui.meters import Meters
from hearthside.ui.notices import Action, Notices
from hearthside.ui.widgets import literal

_PICKER_TEXT_WIDTH = 175


class ModelSwitch(QObject):
    # The model, or whether it is ready, has changed.
    changed = Signal()
    library_requested = Signal()
    repair_requested = Signal(str)

    def __init__(self, application: Application, meters: Meters, notices: Notices) -> None:
        super().__init__(meters)
        self._application, self._meters, self._notices = application, meters, notices
        self.model: InstalledModel | None = None
        self._loaded: ModelChoice | None = None
        self._job: Job | None = None
        # The speed meter's phase while there is no reply to report on.
        self.status: tuple[str, str, float | None] = ("", "", None)
        meters.model_menu.aboutToShow.connect(self._fill_menu)

    @property
    def options(self) -> RunOptions | None:
        return self._application.options(self.model.name, self.model.path) if self.model else None

    @property
    def is_ready(self) -> bool:
        return self.options is not None and self.options.model == self._loaded

    def choose(self, model_id: str) -> None:
        self._application.change_settings(model=model_id)
        self.refresh()

    def refresh(self) -> None:
        """Follow the settings and the library, loading a model if that takes another."""
        self.model = self._application.models.default(self._application.settings.model)
        picker, name = self._meters.picker, self.model.name if self.model else "No model"
        shown = picker.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideMiddle, _PICKER_TEXT_WIDTH
        )
        picker.present(shown, name="Choose a model")
        wanted = self.options.model if self.options else None
        if self._job and self._job.model == wanted:
            return
        if self._job:
            self._job.cancel()
            self._job = self._loaded = None
        if wanted is None:
            self._report("No model")
        elif wanted != self._loaded:
            self._job = self._application.load(wanted)
            self._notices.dismiss("model")
            self._report("Loading", 0.0)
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
            steps.append(("Load it anyway", self._overrule_memory_warning))
        elif self._application.models.catalog.find(model.id):
            steps.append(("Get it again", lambda: self.repair_requested.emit(model.id)))
        return [*steps, ("Choose another model", self.library_requested.emit)]

    def on_event(self, event: Event) -> None:
        ours = self._job is not None and event.job_id == self._job.id
        wanted = self.options.model if self.options else None
        if isinstance(event, Loading):
            self._loaded = None
            if event.model == wanted:
                self._report("Loading", event.fraction)
        elif isinstance(event, ModelReady):
            self._loaded = event.model
            if ours:
                self._job = None
            if event.model == wanted:
                self._notices.dismiss("model")
                if event.info.notes:
                    self._notices.inform("model", " ".join(event.info.notes))
                self._report("Ready", device=event.info.placement.describe())
        elif isinstance(event, Failed) and ours:
            self._job = None
            steps = self.remedies(event.error) or [("Try again", self.refresh)]
            self._notices.alert("model", event.error, steps)
            self._report("Not loaded")

    def _report(self, status: str, fraction: float | None = None, device: str = "") -> None:
        self.status = (status, "" if fraction is None else "Loading the model", fraction)
        self._meters.device.setText(device or ("Not running" if fraction is None else "Starting"))
        self.changed.emit()

    def _overrule_memory_warning(self) -> None:
        assert self.model
        self._application.change_settings(oversized_model=str(self.model.path))
        self.refresh()

    def _fill_menu(self) -> None:
        menu = self._meters.model_menu
        menu.clear()
        menu.setMinimumWidth(self._meters.picker.width())
        for model in self._application.models.shelf.models():
            action = menu.addAction(literal(model.name))
            action.setCheckable(True)
            action.setChecked(model == self.model)
            action.triggered.connect(lambda _=False, chosen=model.id: self.choose(chosen))
        menu.addSeparator()
        menu.addAction("Get more models…").triggered.connect(self.library_requested)
