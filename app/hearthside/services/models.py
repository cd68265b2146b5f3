"""Choosing, getting and removing models."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hearthside.errors import CancelledError, DownloadError, ModelError, UserError, file_errors
from hearthside.library.catalog import CatalogModel, load_catalog
from hearthside.library.install import downloaded_bytes, install
from hearthside.library.progress import Tracker
from hearthside.library.provided import SharedFolder, models_at
from hearthside.library.recommend import Computer, suitable_models
from hearthside.library.shelf import InstalledModel, Shelf, in_order
from hearthside.services.computer import measure_computer
from hearthside.services.events import Failed, Installed, Installing, Listener, SharedModelsChanged
from hearthside.services.jobs import Task
from hearthside.storage.installation import Installation
from hearthside.storage.policy import Policy

_log = logging.getLogger(__name__)


class Models:
    def __init__(
        self, folder: Path, emit: Listener, policy: Policy, installation: Installation
    ) -> None:
        self.catalog = load_catalog()
        self.shelf = Shelf(folder, self.catalog)
        self.policy = policy
        self._emit = emit
        self._computer: Computer | None = None
        self._bundled: list[InstalledModel] = []
        self._shared: SharedFolder | None = None
        if installation.models:
            with file_errors(f"open {installation.models}"), suppress(FileNotFoundError):
                self._bundled = models_at(installation.models, self.catalog)
        if policy.shared_models:
            self._shared = SharedFolder(
                policy.shared_models, self.catalog, lambda: emit(SharedModelsChanged(0))
            )

    @property
    def problem(self) -> UserError | None:
        """Why some models, or all of them, are missing."""
        return self.policy.problem or (self._shared.problem if self._shared else None)

    def look_at_shared_folder(self, wait_s: float) -> None:
        """A later answer comes as an event."""
        if self._shared:
            self._shared.look(wait_s)

    def usable(self) -> list[InstalledModel]:
        """Those that are here and allowed, one for each id."""
        shared, own = self._shared.models if self._shared else [], self.shelf.models()
        # Where the organization chooses, a user's file must not pass for the one that it provides.
        is_chosen = self.policy.allowed_models is not None
        found = (*own, *shared, *self._bundled) if is_chosen else (*shared, *self._bundled, *own)
        by_id = {model.id: model for model in found}
        allowed = (model for model in by_id.values() if self.policy.allows(model.id))
        return in_order(allowed, self.catalog)

    def find(self, model_id: str) -> InstalledModel | None:
        return next((model for model in self.usable() if model.id == model_id), None)

    def obtainable(self) -> list[CatalogModel]:
        """What may be downloaded."""
        allowed = [model for model in self.catalog.models if self.policy.allows(model.id)]
        return allowed if self.policy.downloads else []

    def offered(self) -> list[CatalogModel]:
        """What is put forward for download: an organization's list may name any model."""
        is_chosen = self.policy.allowed_models is not None
        return [model for model in self.obtainable() if model.offered or is_chosen]

    def starter(self) -> CatalogModel:
        """What a command gets when there is no model at all."""
        if self.problem:
            raise self.problem
        self.policy.require_downloads()
        obtainable = self.obtainable()
        if not obtainable:
            raise ModelError(
                "None of the models that your organization allows is on this computer.",
                "Ask your IT department for one.",
            )
        usual = self.from_catalog(self.catalog.starter_id)
        return usual if usual in obtainable else obtainable[-1]

    def from_catalog(self, model_id: str) -> CatalogModel:
        if model := self.catalog.find(model_id):
            return model
        self.policy.require_model(model_id, model_id)
        raise self.problem or ModelError(
            f"There is no model called “{model_id}”.",
            "Run “hearthside models list” to see the ids, or give the path of a .gguf file.",
        )

    def installed(self, model_id: str) -> InstalledModel:
        """Also one of the user's own that may not be run, so that it can be removed."""
        if model := self.shelf.find(model_id) or self.find(model_id):
            return model
        self.from_catalog(model_id)
        raise ModelError(
            f"{model_id} is not installed.", f"Run “hearthside models get {model_id}”."
        )

    def default(self, preferred_id: str | None) -> InstalledModel | None:
        """The user's choice if it is still installed; else the most capable that is."""
        models = self.usable()
        return next((m for m in models if m.id == preferred_id), models[0] if models else None)

    def suitable(self) -> list[CatalogModel]:
        """What runs comfortably here, the best first. The first call measures the computer."""
        if not (offered := self.offered()):
            return []
        self._computer = self._computer or measure_computer()
        return suitable_models(offered, self._computer)

    def downloaded(self, model: CatalogModel) -> int:
        return downloaded_bytes(self.shelf, model)

    def require_obtainable(self, model: CatalogModel) -> None:
        self.policy.require_model(model.id, model.name)
        self.policy.require_downloads()

    def get(self, model: CatalogModel, tracker: Tracker) -> InstalledModel:
        self.require_obtainable(model)
        return install(self.shelf, model, _quantize, tracker, self.policy.mirror)

    def add(self, path: Path, tracker: Tracker) -> InstalledModel:
        listed = self.shelf.offline_model(path)
        self.policy.require_model(listed.id if listed else None, path.name)
        return self.shelf.add(path, tracker)

    def remove(self, model_id: str) -> None:
        if not self.shelf.find(model_id) and (model := self.find(model_id)):
            raise ModelError(
                f"{model.name} is provided for everyone who uses this computer.",
                f"Only an administrator can remove it, by deleting {model.path}.",
            )
        self.shelf.remove(model_id)

    def alternative_to(self, failed: CatalogModel) -> CatalogModel | None:
        """The next suitable model that the hub would send."""
        from hearthside.library.download import can_be_had

        suitable, mirror = self.suitable(), self.policy.mirror
        if failed in suitable:
            suitable = suitable[suitable.index(failed) + 1 :]
        # Last, the smallest model of all: with no answer for that, there is no hub to ask.
        if not suitable or not can_be_had(suitable[-1], mirror):
            return None
        wanted = (model for model in suitable if not self.find(model.id))
        return next((model for model in wanted if can_be_had(model, mirror)), None)

    def get_in_background(self, model: CatalogModel) -> Task:
        return self._in_background(lambda tracker: self.get(model, tracker), model)

    def add_in_background(self, path: Path) -> Task:
        return self._in_background(lambda tracker: self.add(path, tracker), None)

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
