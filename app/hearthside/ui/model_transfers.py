"""The library's long work, one piece at a time: downloading, copying, checking and moving."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearthside.library.catalog import CatalogModel
from hearthside.library.elsewhere import Found
from hearthside.library.progress import Tracker
from hearthside.library.shelf import InstalledModel
from hearthside.services.application import Application
from hearthside.services.events import Event, Installing
from hearthside.services.jobs import Task
from hearthside.words import tr


@dataclass(frozen=True)
class Transfer:
    task: Task
    title: str
    # For a download.
    wanted: CatalogModel | None


class Transfers(QObject):
    changed = Signal()
    progressed = Signal(object)
    # With its last event, and the model that was being downloaded, if any.
    ended = Signal(object, object)

    def __init__(self, application: Application, parent: QObject) -> None:
        super().__init__(parent)
        self._application, self._models = application, application.models
        self.current: Transfer | None = None

    def get(self, model: CatalogModel) -> None:
        self._begin(lambda tracker: self._models.get(model, tracker), model.name, model)

    def add(self, path: Path) -> None:
        self._begin(lambda tracker: self._models.add(path, tracker), path.name)

    def use_in_place(self, found: Found) -> None:
        self._begin(lambda tracker: self._models.use_in_place(found), found.name)

    def check(self, model: InstalledModel) -> None:
        self._begin(
            lambda tracker: self._models.verify(model, tracker),
            tr("Checking {name}", name=model.name),
        )

    def move(self, folder: Path) -> None:
        self._begin(
            lambda tracker: self._application.move_models(folder, tracker), tr("Moving the models")
        )

    def pause(self) -> None:
        if self.current:
            self.current.task.cancel()
        self.current = None
        self.changed.emit()

    def on_event(self, event: Event) -> None:
        transfer = self.current
        if transfer is None or event.job_id != transfer.task.id:
            return
        if isinstance(event, Installing):
            self.progressed.emit(event.progress)
        else:
            self.current = None
            self.ended.emit(event, transfer.wanted)

    def _begin(
        self,
        work: Callable[[Tracker], InstalledModel | str],
        title: str,
        wanted: CatalogModel | None = None,
    ) -> None:
        if self.current:
            self.current.task.cancel()
        self.current = Transfer(self._models.in_background(work, wanted), title, wanted)
        self.changed.emit()
