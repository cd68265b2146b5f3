"""Which model the window uses: choosing it, loading it, and saying how that goes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearthside.app.application import Application
from hearthside.common.errors import (
    MemoryWarningError,
    ModelError,
    ServerError,
    ServerKeyError,
    UserError,
)
from hearthside.common.i18n import tr
from hearthside.model_library.model_store import InstalledModel
from hearthside.runtime.events import (
    Event,
    Failed,
    FinalEvent,
    LoadAborted,
    Loading,
    ModelReady,
    Unloaded,
)
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import ModelChoice, RunOptions
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Action, Notices


class ActiveModel(QObject):
    """Keeps the chosen model loaded, and reports its status and any failure to load it."""

    # The model, or whether it is ready, has changed.
    changed = Signal()
    # The models that can be chosen may have changed.
    listed = Signal()
    # A load that this object started has failed. Carries the error.
    failed = Signal(object)
    library_requested = Signal()
    repair_requested = Signal(str)
    server_requested = Signal()

    def __init__(self, application: Application, bridge: Bridge, notices: Notices) -> None:
        super().__init__(notices)
        self._application = application
        self._bridge = bridge
        self._notices = notices
        self._listener = bridge.listener(self._on_load_event)
        application.announcements.subscribe(bridge.listener(self._on_announcement))
        self.model = application.models.default(application.settings.model)
        self._loaded: ModelChoice | None = None
        self._job: ModelJob | None = None
        # The speed meter's phase while there is no reply to report on.
        self.status: tuple[str, str, float | None] = ("", "", None)
        self.device_text = ""
        # Whether the model was unloaded for being idle. It is loaded again as soon as it is used.
        self.is_resting = False
        # The model that the user chose to load again, though Hearthside crashed with it.
        self._retried_after_crash: Path | None = None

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

    def choices(self) -> list[InstalledModel]:
        return self._application.models.usable()

    def choose(self, model_id: str) -> None:
        self._application.change_settings(model=model_id)
        self.refresh()

    def wake(self) -> None:
        """Loads the model again if it was unloaded for being idle."""
        if self.is_resting:
            self.refresh()

    def refresh(self) -> None:
        """Reads the settings and the library again, and loads another model if they need one."""
        self.is_resting = False
        self.model = self._application.models.default(self._application.settings.model)
        self.listed.emit()
        wanted = self._wanted
        if self._job and self._job.model == wanted:
            return
        if self._job:
            self._job.cancel()
            self._job = None
            self._loaded = None
        if wanted is None:
            self._notices.dismiss("model")
            self._report(tr("No model"))
        elif wanted != self._loaded and self._is_suspect(wanted):
            self._hold_back(wanted)
        elif wanted != self._loaded:
            self._job = self._application.load(wanted, self._listener)
            self._notices.dismiss("model")
            self._report(tr("Loading"), 0.0)
        else:
            self.changed.emit()

    def unload(self) -> None:
        self._application.unload()
        self._job = None
        self._loaded = None

    def remove(self, model_id: str, then: Callable[[UserError | None], object]) -> None:
        """Stops using a model at once, and removes it on a thread, since its folder may hang."""
        application = self._application

        def finish(error: UserError | None) -> None:
            application.models.leaving.discard(model_id)
            self.refresh()
            then(error)

        if self.model and self.model.id == model_id:
            self.unload()
        application.models.leaving.add(model_id)
        self.refresh()
        self._bridge.attempt(
            lambda: application.remove_model(model_id), finish, self, may_hang=True
        )

    def remedies(self, error: Exception) -> list[Action]:
        """Lists the buttons that could put a model's error right."""
        if not isinstance(error, ModelError) or self.model is None:
            return []
        model = self.model
        steps = list[Action]()
        if isinstance(error, MemoryWarningError):
            steps.append((tr("Load it anyway"), self._overrule_memory_warning))
        elif isinstance(error, ServerKeyError):
            steps.append((tr("Enter the key"), self.server_requested.emit))
        elif any(model.id == each.id for each in self._application.models.obtainable()):
            steps.append((tr("Get it again"), lambda: self.repair_requested.emit(model.id)))
        return [*steps, (tr("Choose another model"), self.library_requested.emit)]

    def _on_announcement(self, event: Event) -> None:
        """Follows the worker's model, whichever job it is being loaded for."""
        if isinstance(event, Loading):
            self._loaded = None
            self.is_resting = False
            if event.model == self._wanted:
                self._report(tr("Loading"), event.fraction)
        elif isinstance(event, ModelReady):
            self._on_ready(event)
        elif isinstance(event, LoadAborted) and event.model == self._wanted and not self._job:
            self._report(tr("Not loaded"))
        elif isinstance(event, Unloaded):
            self._loaded = None
            self.is_resting = event.is_resting
            if event.is_resting:
                self._report(
                    tr("Resting"), device=tr("Resting to free memory. It wakes when you type.")
                )
            else:
                self.refresh()

    def _on_load_event(self, event: Event) -> None:
        if not (isinstance(event, FinalEvent) and self._job and event.job_id == self._job.id):
            return
        self._job = None
        if isinstance(event, ModelReady) and not self.is_ready:
            self._on_ready(event)  # It was in memory already, so no load was announced.
        elif isinstance(event, Failed):
            steps = self.remedies(event.error)
            if not steps or type(event.error) is ServerError:
                steps.insert(0, (tr("Try again"), self.refresh))
            self._notices.alert("model", event.error, steps)
            self._report(tr("Not loaded"))
            self.failed.emit(event.error)
            # A command may have moved or removed the file.
            self._application.models.inventory.look_again()

    def _on_ready(self, event: ModelReady) -> None:
        self._loaded = event.model
        if event.model != self._wanted:
            # A message sent before the choice changed has loaded the earlier model.
            self.refresh()
            return
        self._notices.dismiss("model")
        if event.info.notes:
            self._notices.inform("model", " ".join(event.info.notes))
        self._report(tr("Ready"), device=event.info.placement.describe())

    def _is_suspect(self, model: ModelChoice) -> bool:
        """Says whether Hearthside crashed with this model, and the user has not retried it."""
        return (
            model.path != self._retried_after_crash
            and self._application.crash_records.is_suspect(model.path)
        )

    def _hold_back(self, model: ModelChoice) -> None:
        """Leaves a model unloaded after a crash, and offers to load it again."""

        def load() -> None:
            self._retried_after_crash = model.path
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
        self.device_text = device or (tr("Not running") if fraction is None else tr("Starting"))
        self.changed.emit()

    def _overrule_memory_warning(self) -> None:
        assert self.model
        self._application.change_settings(oversized_model=str(self.model.path))
        self.refresh()
