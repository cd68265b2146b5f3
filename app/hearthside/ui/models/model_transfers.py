"""Runs the model library's long jobs: downloading, copying, checking and moving."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearthside.app.application import Application
from hearthside.common.i18n import tr
from hearthside.features.models.events import Installing
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.other_programs import ExternalModel
from hearthside.model_library.progress import ProgressTracker
from hearthside.runtime.events import Event
from hearthside.runtime.jobs import Job
from hearthside.ui.common.bridge import Bridge


@dataclass(frozen=True)
class Transfer:
    """One running job of the model library, with the title for its card."""

    job: Job
    title: str
    # The model that is being downloaded, or None for any other job.
    wanted: CatalogModel | None


class Transfers(QObject):
    """Runs one transfer at a time. Starting another cancels the one that is running."""

    changed = Signal()
    progressed = Signal(object)
    # Carries the job's last event, and the model that was being downloaded, if any.
    ended = Signal(object, object)

    def __init__(self, application: Application, bridge: Bridge, parent: QObject) -> None:
        super().__init__(parent)
        self._application = application
        self._models = application.models
        self._listener = bridge.listener(self._on_event)
        self.current: Transfer | None = None

    def get(self, model: CatalogModel) -> None:
        self.begin(lambda tracker: self._models.get(model, tracker), model.name, model)

    def add(self, path: Path) -> None:
        self.begin(lambda tracker: self._models.add(path, tracker), path.name)

    def use_in_place(self, found: ExternalModel) -> None:
        self.begin(lambda tracker: self._models.use_in_place(found, tracker), found.name)

    def check(self, model: InstalledModel) -> None:
        self.begin(
            lambda tracker: self._models.verify(model, tracker),
            tr("Checking {name}", name=model.name),
        )

    def move(self, folder: Path) -> None:
        self.begin(
            lambda tracker: self._application.move_models(folder, tracker), tr("Moving the models")
        )

    def pause(self) -> None:
        if self.current:
            self.current.job.cancel()
            # A stalled connection is slow to end, and the card is to say how much has arrived.
            self._models.inventory.look_again()
        self.current = None
        self.changed.emit()

    def _on_event(self, event: Event) -> None:
        transfer = self.current
        if transfer is None or event.job_id != transfer.job.id:
            return
        if isinstance(event, Installing):
            self.progressed.emit(event.progress)
        else:
            self.current = None
            self.ended.emit(event, transfer.wanted)

    def begin(
        self,
        work: Callable[[ProgressTracker], InstalledModel | str],
        title: str,
        wanted: CatalogModel | None = None,
    ) -> None:
        if self.current:
            self.current.job.cancel()
        self.current = Transfer(
            self._models.in_background(work, self._listener, wanted), title, wanted
        )
        self.changed.emit()
