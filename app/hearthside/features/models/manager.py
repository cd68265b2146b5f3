"""Chooses, gets and removes models."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hearthside.common.errors import (
    CancelledError,
    DownloadError,
    ModelError,
    UserError,
)
from hearthside.common.i18n import tr
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.features.models.events import (
    DownloadFailed,
    Installed,
    Installing,
    ModelsChanged,
    ModelsDone,
)
from hearthside.features.models.inventory import Inventory
from hearthside.model_library import local_import
from hearthside.model_library.catalog import CatalogModel, Role, load_catalog
from hearthside.model_library.install import install
from hearthside.model_library.model_store import InstalledModel, ModelStore, in_order
from hearthside.model_library.moving import move_model_store
from hearthside.model_library.other_programs import ExternalModel, find_models
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.recommend import Computer, suitable_models
from hearthside.runtime.events import NO_JOB, Failed, Listener
from hearthside.runtime.hardware import measure_computer
from hearthside.runtime.jobs import Job
from hearthside.storage.settings import SERVER_ID

_log = logging.getLogger(__name__)


class ModelManager:
    """Lists, gets and removes models, within the organization's policy.

    Its lists and look-ups give only chat models, unless the caller names another role.
    """

    def __init__(
        self,
        folder: Path,
        announce: Listener,
        policy: Policy,
        installation: Installation,
        locate: Callable[[], Path] | None = None,
    ) -> None:
        """`locate` says where the user's folder is now, if another process can move it."""
        self.catalog = load_catalog()
        self.model_store = ModelStore(folder, self.catalog, locate)
        self.policy = policy
        # Set by the application, from the settings and the policy.
        self.server: InstalledModel | None = None
        # The ids of models that are being removed in the background. They are no longer offered.
        self.leaving: set[str] = set()
        self._computer: Computer | None = None
        self.inventory = Inventory(
            self.model_store,
            policy.shared_models,
            installation.models,
            lambda: announce(ModelsChanged(NO_JOB)),
        )

    @property
    def problem(self) -> UserError | None:
        """The reason that some or all of the models are missing, if one is known so far."""
        return self.policy.problem or self.inventory.problem

    def usable(self, role: Role = "chat") -> list[InstalledModel]:
        """Lists the models of a role that are installed and allowed, one for each id."""
        return [
            model for model in self._usable_beside(self.inventory.shared()) if model.role == role
        ]

    def _usable_beside(self, shared: list[InstalledModel]) -> list[InstalledModel]:
        """Lists the allowed models of every role, given those in the organization's folder."""
        own, bundled = self.inventory.own().models, self.inventory.bundled
        # Where the organization chooses, a user's file must not pass for the one that it provides.
        is_chosen = self.policy.allowed_models is not None
        found = (*own, *shared, *bundled) if is_chosen else (*shared, *bundled, *own)
        by_id = {model.id: model for model in found}
        allowed = (model for model in by_id.values() if self.policy.allows(model.id))
        models = (*in_order(allowed, self.catalog), *filter(None, [self.server]))
        return [model for model in models if model.id not in self.leaving]

    def find(self, model_id: str, role: Role = "chat") -> InstalledModel | None:
        model = self._find_in_any_role(model_id)
        return model if model and model.role == role else None

    def _find_in_any_role(self, model_id: str) -> InstalledModel | None:
        """Finds a model, and asks the organization's folder only if its answer could matter."""
        if model_id == SERVER_ID:
            return None if model_id in self.leaving else self.server
        here = _with_id(self._usable_beside([]), model_id)
        if here and self.policy.allowed_models is None:
            return here
        return _with_id(self._usable_beside(self.inventory.shared(is_needed=not here)), model_id)

    def helper(self, role: Role) -> InstalledModel | None:
        """Returns the installed model of a helper's role. No share is waited for long."""

        def beside(shared: list[InstalledModel]) -> InstalledModel | None:
            return next((each for each in self._usable_beside(shared) if each.role == role), None)

        if self.policy.allowed_models is None and (here := beside([])):
            return here
        return beside(self.inventory.shared(is_needed=False))

    def obtainable(self, role: Role = "chat") -> list[CatalogModel]:
        """Lists the catalog's models of a role that the policy allows to be downloaded."""
        allowed = [each for each in self.catalog.with_role(role) if self.policy.allows(each.id)]
        return allowed if self.policy.downloads else []

    def offered(self) -> list[CatalogModel]:
        """Lists the chat models to show for download. A policy's list may name a hidden one."""
        is_chosen = self.policy.allowed_models is not None
        return [model for model in self.obtainable() if model.offered or is_chosen]

    def starter(self) -> CatalogModel:
        """Returns the chat model that a command downloads when none is installed."""
        if self.problem:
            raise self.problem
        self.policy.require_downloads()
        obtainable = self.obtainable()
        if not obtainable:
            raise ModelError(
                tr("None of the models that your organization allows is on this computer."),
                tr("Ask your IT department for one."),
            )
        usual = self.from_catalog(self.catalog.starter_id)
        return usual if usual in obtainable else obtainable[-1]

    def from_catalog(self, model_id: str, role: Role = "chat") -> CatalogModel:
        """Returns the catalog's model with this id and role, or raises the reason there is none."""
        if model := self.catalog.find(model_id):
            if model.role != role:
                raise ModelError(
                    tr("{name} is a model for another kind of work.", name=model.name),
                    tr("Choose another model."),
                )
            return model
        if model_id == SERVER_ID:
            self.policy.require_server(is_the_fixed_one=True)
            raise ModelError(
                tr("No office server has been added."), tr("Run “hearthside models connect URL”.")
            )
        self.policy.require_model(model_id, model_id)
        raise self.problem or ModelError(
            tr("There is no model called “{model_id}”.", model_id=model_id),
            tr("Run “hearthside models list” to see the ids, or give the path of a .gguf file."),
        )

    def installed(self, model_id: str) -> InstalledModel:
        """Returns an installed model to check or remove, of any role and even if not allowed."""
        own = _with_id(self.inventory.own().models, model_id)
        if model := own or self._find_in_any_role(model_id):
            return model
        if not self.catalog.find(model_id):
            self.from_catalog(model_id)  # Raises an error that says why there is none.
        raise ModelError(
            tr("{model_id} is not installed.", model_id=model_id),
            tr("Run “hearthside models get {model_id}”.", model_id=model_id),
        )

    def default(self, preferred_id: str | None) -> InstalledModel | None:
        """Returns the user's chat model if it is installed, or else the most capable that is.

        A server is never fallen back on: only the user's choice sends text away.
        """
        if preferred_id and (preferred := self.find(preferred_id)):
            return preferred

        def best_beside(shared: list[InstalledModel]) -> InstalledModel | None:
            models = self._usable_beside(shared)
            return next((each for each in models if each.role == "chat" and not each.server), None)

        return best_beside(self.inventory.shared(is_needed=not best_beside([])))

    def computer(self) -> Computer:
        """Returns this computer's memory and speed, which the first call measures."""
        self._computer = self._computer or measure_computer()
        return self._computer

    def suitable(self) -> list[CatalogModel]:
        """Lists the chat models to recommend on this computer, the best first."""
        offered = self.offered()
        return suitable_models(offered, self.computer()) if offered else []

    def unfinished(self) -> list[CatalogModel]:
        """Lists the downloads from outside the catalog that can be resumed."""
        is_allowed = self.policy.downloads and self.policy.allows(None)
        return self.inventory.own().unfinished if is_allowed else []

    def external_models(self) -> list[ExternalModel]:
        """Lists other programs' models that are not yet in use here. It reads their headers."""
        known = {model.path for model in self.inventory.own().models}
        found = find_models() if self.policy.allows(None) else []
        return [each for each in found if each.path not in known]

    def downloaded(self, model: CatalogModel) -> int:
        return self.inventory.own().downloaded.get(model.id, 0)

    def used_bytes(self) -> int:
        return self.inventory.own().used_bytes

    def require_obtainable(self, model: CatalogModel) -> None:
        self.policy.require_model(model.id if model in self.catalog.models else None, model.name)
        self.policy.require_downloads()

    def get(self, model: CatalogModel, tracker: ProgressTracker) -> InstalledModel:
        self.require_obtainable(model)
        with self._changing():
            return install(self.model_store, model, _quantize, tracker, self.policy.mirror)

    def add(self, path: Path, tracker: ProgressTracker) -> InstalledModel:
        listed = local_import.offline_model(self.catalog, path)
        self.policy.require_model(listed.id if listed else None, path.name)
        with self._changing():
            return local_import.add(self.model_store, path, _quantize, tracker)

    def use_in_place(self, found: ExternalModel, tracker: ProgressTracker) -> InstalledModel:
        self.policy.require_model(None, found.path.name)
        listed = local_import.offline_model(self.catalog, found.path)
        if listed and listed.role != "chat":
            raise ModelError(
                tr("{name} is a helper model, which cannot be used in place.", name=listed.name),
                tr("Add a copy of it instead."),
            )
        with self._changing():
            return local_import.use_in_place(
                self.model_store, found.path, found.name, found.origin, found.sha256, tracker
            )

    def move(self, chosen: Path, tracker: ProgressTracker, adopt: Callable[[Path], None]) -> str:
        """Moves the user's models, and returns a message that says how it went."""
        with self._changing():
            was_reachable = move_model_store(self.model_store, chosen, tracker, adopt)
        moved = tr("Models are now kept in {folder}.", folder=self.model_store.folder)
        if was_reachable:
            return moved
        left_behind = tr("Those in the old folder could not be brought along.")
        return f"{moved} {left_behind}"

    def verify(self, model: InstalledModel, tracker: ProgressTracker) -> str:
        """Checks a model's files and returns a sentence for the user. Damage raises an error."""
        if model.server:
            raise UserError(
                tr("An office server has no file to check."), tr("Choose another model.")
            )
        self.model_store.verify(model, tracker)
        if model.sha256:
            return tr("{name} is intact.", name=model.name)
        return tr("{name} is complete. No hash is known to check it against.", name=model.name)

    def remove(self, model_id: str) -> None:
        own = self.inventory.own()
        is_own = _with_id(own.models, model_id) or own.downloaded.get(model_id)
        if not is_own and (model := self._find_in_any_role(model_id)):
            raise ModelError(
                tr("{name} is provided for everyone who uses this computer.", name=model.name),
                tr("Only an administrator can remove it, by deleting {path}.", path=model.path),
            )
        with self._changing():
            self.model_store.remove(model_id)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.inventory.refresh_store()

    def alternative_to(self, failed: CatalogModel) -> CatalogModel | None:
        """Finds the next suitable chat model that the hub would send, after a failed download."""
        from hearthside.model_library.download import can_be_had

        if failed not in self.catalog.with_role("chat"):
            return None
        suitable, mirror = self.suitable(), self.policy.mirror
        if failed in suitable:
            suitable = suitable[suitable.index(failed) + 1 :]
        # Last, the smallest model of all: with no answer for that, there is no hub to ask.
        if not suitable or not can_be_had(suitable[-1], mirror):
            return None
        wanted = (model for model in suitable if not self.find(model.id))
        return next((model for model in wanted if can_be_had(model, mirror)), None)

    def in_background(
        self,
        work: Callable[[ProgressTracker], InstalledModel | str],
        listener: Listener,
        wanted: CatalogModel | None = None,
    ) -> Job:
        """Runs `work` on a thread, as a job. It returns a new model or a sentence for the user."""
        job = Job(listener)
        tracker = ProgressTracker(
            lambda done: job.emit(Installing(job.id, done)), job.cancelled.is_set
        )

        def run() -> None:
            try:
                done = work(tracker)
                job.emit(
                    ModelsDone(job.id, done) if isinstance(done, str) else Installed(job.id, done)
                )
            except CancelledError:
                pass
            except DownloadError as error:
                alternative = self.alternative_to(wanted) if wanted else None
                job.emit(DownloadFailed(job.id, error, alternative=alternative))
            except Exception as error:
                if not isinstance(error, UserError):
                    _log.exception("Installing a model failed")
                job.emit(Failed(job.id, error))
            job.end()

        # A daemon: a stalled connection must not hold up closing, and the work can be resumed.
        threading.Thread(target=run, name="install", daemon=True).start()
        return job


def _with_id(models: list[InstalledModel], model_id: str) -> InstalledModel | None:
    return next((model for model in models if model.id == model_id), None)


def _quantize(source: Path, target: Path) -> None:
    from hearthside.engine.llama import runtime

    runtime.quantize(source, target)
