"""Choosing, getting and removing models."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from hearthside.errors import CancelledError, DownloadError, ModelError, UserError
from hearthside.library.catalog import CatalogModel, load_catalog
from hearthside.library.install import downloaded_bytes, install
from hearthside.library.progress import Tracker
from hearthside.library.recommend import Computer, suitable_models
from hearthside.library.shelf import InstalledModel, Shelf
from hearthside.services.computer import measure_computer
from hearthside.services.events import Failed, Installed, Installing, Listener
from hearthside.services.jobs import Task

_log = logging.getLogger(__name__)


class Models:
    def __init__(self, folder: Path, emit: Listener) -> None:
        self.catalog = load_catalog()
        self.shelf = Shelf(folder, self.catalog)
        self._emit = emit
        self._computer: Computer | None = None

    @property
    def starter(self) -> CatalogModel:
        return self.from_catalog(self.catalog.starter_id)

    def from_catalog(self, model_id: str) -> CatalogModel:
        if model := self.catalog.find(model_id):
            return model
        raise _unknown(model_id)

    def installed(self, model_id: str) -> InstalledModel:
        if model := self.shelf.find(model_id):
            return model
        if self.catalog.find(model_id):
            raise ModelError(
                f"{model_id} is not installed.", f"Run “hearthside models get {model_id}”."
            )
        raise _unknown(model_id)

    def default(self, preferred_id: str | None) -> InstalledModel | None:
        """The user's choice if it is still installed; else the most capable that is."""
        models = self.shelf.models()
        return next((m for m in models if m.id == preferred_id), models[0] if models else None)

    def suitable(self) -> list[CatalogModel]:
        """What runs comfortably here, the best first. The first call measures the computer."""
        self._computer = self._computer or measure_computer()
        return suitable_models(self.catalog, self._computer)

    def downloaded(self, model: CatalogModel) -> int:
        return downloaded_bytes(self.shelf, model)

    def get(self, model: CatalogModel, tracker: Tracker) -> InstalledModel:
        return install(self.shelf, model, _quantize, tracker)

    def alternative_to(self, failed: CatalogModel) -> CatalogModel | None:
        """The next suitable model that the hub would send."""
        from hearthside.library.download import can_be_had

        suitable = self.suitable()
        if failed in suitable:
            suitable = suitable[suitable.index(failed) + 1 :]
        # Last, the smallest model of all: with no answer for that, there is no hub to ask.
        if not suitable or not can_be_had(suitable[-1]):
            return None
        wanted = (model for model in suitable if not self.shelf.find(model.id))
        return next((model for model in wanted if can_be_had(model)), None)

    def get_in_background(self, model: CatalogModel) -> Task:
        return self._in_background(lambda tracker: self.get(model, tracker), model)

    def add_in_background(self, path: Path) -> Task:
        return self._in_background(lambda tracker: self.shelf.add(path, tracker), None)

    def _in_background(
        self, work: Callable[[Tracker], InstalledModel], wanted: CatalogModel | None
    ) -> Task:
        task = Task(self._emit)
        tracker = Tracker(lambda done: task.emit(Installing(task.id, done)), task.cancelled.is_set)

        def run() -> None:
            try:
                task.emit(Installed(task.id, work(tracker)))
            except CancelledError:
                pass
            except DownloadError as error:
                alternative = self.alternative_to(wanted) if wanted else None
                task.emit(Failed(task.id, error, alternative=alternative))
            except Exception as error:
                if not isinstance(error, UserError):
                    _log.exception("Installing a model failed")
                task.emit(Failed(task.id, error))

        # A daemon: a stalled connection must not hold up closing, and the work can be resumed.
        threading.Thread(target=run, name="install", daemon=True).start()
        return task


def _quantize(source: Path, target: Path) -> None:
    from hearthside.engine import runtime

    runtime.quantize(source, target)


def _unknown(model_id: str) -> ModelError:
    return ModelError(
        f"There is no model called “{model_id}”.",
        "Run “hearthside models list” to see the ids, or give the path of a .gguf file.",
    )
