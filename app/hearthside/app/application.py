"""Puts the layers together, for the window or for one command."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from hearthside.app.live_settings import LiveSettings
from hearthside.app.task_kinds import TASK_KINDS
from hearthside.attachments.document_cache import DocumentCache
from hearthside.attachments.importer import Importer
from hearthside.attachments.indexer import Indexer
from hearthside.attachments.page_renderer import PageRenderer
from hearthside.chat.jobs import ChatJobs
from hearthside.chat.repository import ChatRepository
from hearthside.chat.session.chat_sessions import ChatSessions
from hearthside.chat.session.services import Dispatcher, SessionServices
from hearthside.chat.tasks.kinds import TaskKinds
from hearthside.common.errors import PolicyError, UserError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.config import api_keys
from hearthside.config.folders import Folders
from hearthside.config.installation import Installation
from hearthside.config.logs import start_logging, stop_logging
from hearthside.config.policy import Policy, load_policy
from hearthside.domain.folders import RememberedFolder
from hearthside.features.models.estimates import ModelEstimator
from hearthside.features.models.events import ModelsChanged
from hearthside.features.models.manager import ModelManager
from hearthside.features.models.speech import ManagedSpeechModels
from hearthside.folder_index.library import RememberedFolders
from hearthside.folder_index.watcher import FoldersChanged, FolderWatcher
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import ProgressTracker
from hearthside.runtime import office_server
from hearthside.runtime.events import NO_JOB, Broadcast, Event, Listener, SavingChanged, Unloaded
from hearthside.runtime.helper_models import HelperModels
from hearthside.runtime.idle_timer import IdleTimer
from hearthside.runtime.jobs import LoadJob, ModelJob
from hearthside.runtime.loader import EngineResources, Loader, load_engine
from hearthside.runtime.options import Author, ModelChoice, RunOptions
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.runtime.tokens import TokenizeJob
from hearthside.runtime.worker import Worker
from hearthside.storage.chats import chat_exists
from hearthside.storage.crash_records import CrashRecords
from hearthside.storage.database import Database
from hearthside.storage.kv_snapshots import KvSnapshotStore
from hearthside.storage.settings import Settings
from hearthside.storage.store import Store

Result = TypeVar("Result")

_log = logging.getLogger(__name__)


class Application:
    """Owns the store, the worker and everything else that the window and commands share."""

    def __init__(
        self,
        folders: Folders,
        dispatch: Dispatcher,
        loader: Loader = load_engine,
        *,
        policy: Policy | None = None,
        installation: Installation | None = None,
        share_wait_s: float | None = None,
    ) -> None:
        """Opens the store and starts the worker.

        `dispatch` runs calls on the thread that uses the sessions. The policy and the installation
        default to this computer's.

        The window gives `share_wait_s`: a slow model folder is then waited for that long now, and
        never again. Otherwise a folder is waited for when it is first needed.
        """
        folders.create()
        self.folders = folders
        self.policy = policy = policy or load_policy()
        self._installation = installation = installation or Installation.locate()
        # Carries the events that belong to no one job: the loaded model, failing saves, and changes
        # in the model folders.
        self.announcements = Broadcast()
        announce = self.announcements.announce
        self._store = Store(folders.store)
        self._log_handler = start_logging(folders)
        self._saving_fails = False
        self._store.on_saved = self._on_saved
        self._settings = LiveSettings(self._store, policy)
        self.models = ModelManager(
            self._models_folder, announce, policy, installation, self._locate_models
        )
        self._settings.on_change = self._configure_server
        self._configure_server(self.settings)
        if share_wait_s is not None:
            self.models.inventory.watch(share_wait_s, not self.settings.models_folder)
        speeds = self._speeds = SpeedEstimates(self._store)
        self._snapshots = KvSnapshotStore(folders.home, self._chat_exists)
        self.crash_records = CrashRecords(folders.home)
        self.encoders = HelperModels(self.models.helper, self.crash_records)
        self.announcements.subscribe(self._release_helpers_at_rest)
        self._worker = Worker(
            partial(loader, resources=EngineResources(speeds, self._snapshots, self.crash_records)),
            speeds,
            IdleTimer(lambda: self.settings.unload_after_s),
            announce,
        )
        kinds = TaskKinds(TASK_KINDS, lambda: self.settings)
        self.chats = ChatRepository(self._store, policy, kinds)
        self.chats.expire()
        self.remembered = RememberedFolders(folders, policy, self.encoders)
        self.folder_watcher = FolderWatcher(
            self.remembered,
            self.encoders,
            lambda: self._worker.is_busy,
            lambda: self.settings.folders_paused,
            announce,
        )
        self._folder_keys = {each.key for each in self.remembered.known}
        self.announcements.subscribe(self._drop_forgotten_folders)
        self.speech_models = ManagedSpeechModels(self.models)
        self.documents = DocumentCache(self._store, self.remembered)
        self.importer = Importer(self.documents, self.speech_models)
        self.page_renderer = PageRenderer(self.documents)
        self.indexer = Indexer(self.documents, self.encoders, self._store)
        self.chat_jobs = ChatJobs(
            kinds, self.documents, self.indexer, speeds, self._store, self._worker, self.remembered
        )
        services = SessionServices(self.chats, self.chat_jobs, kinds, self.importer, dispatch)
        self.sessions = ChatSessions(services, lambda: self.settings)

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def update_address(self) -> str | None:
        """Returns where to check for updates: the policy's address, or else the installation's."""
        chosen = self.policy.updates
        return self._installation.updates if chosen is None else chosen or None

    @property
    def recovery(self) -> UserError | None:
        """Tells the user what was done about a damaged store at this start, if anything."""
        done = self._store.recovery
        return done.explain() if done else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._settings.close()
        # The store closes last, because jobs save their replies as they are cancelled.
        self.folder_watcher.close()
        self.encoders.close()
        self.indexer.close()
        self.importer.close()
        self.page_renderer.close()
        self.chat_jobs.close()
        self._worker.close()
        self._snapshots.close()
        self._store.close()
        stop_logging(self._log_handler)

    def change_settings(self, **changes: Any) -> Future[None]:
        saved = self._settings.change(changes)
        self._worker.wake()
        return saved

    def options(self, model: InstalledModel) -> RunOptions:
        """Returns the options with which the settings say to run this model."""
        settings = self.settings
        path = model.path
        ignore_memory = settings.oversized_model == str(path)
        is_on_network_share = self.policy.shared_models in (path, path.parent)
        return RunOptions(
            ModelChoice(
                model.name,
                path,
                settings.device,
                settings.context,
                ignore_memory,
                is_on_network_share,
                model.server,
                # Another program may have replaced a file that is used in place.
                bytes=0 if model.in_place else model.bytes,
            ),
            max_tokens=settings.max_tokens,
            temperature=settings.temperature,
            reasoning=settings.reasoning,
            author=Author(settings.user_name, settings.user_role, settings.user_organization),
        )

    def load(self, model: ModelChoice, listener: Listener) -> LoadJob:
        """Starts loading a model. The job's final event is `ModelReady`."""
        job = LoadJob(model, listener)
        self._worker.submit(job)
        return job

    def submit(self, job: ModelJob) -> None:
        self._worker.submit(job)

    def tokenize(self, text: str, model: ModelChoice, listener: Listener) -> ModelJob:
        """Starts splitting a text into the model's tokens. The final event is `Tokenized`."""
        job = TokenizeJob(storable(text), model, listener)
        self._worker.submit(job)
        return job

    def tune(self, model: ModelChoice, listener: Listener) -> None:
        """Tunes a loaded model now, without waiting for it to be idle.

        The job's final event is `Tuned`.
        """
        self._worker.tune_now(model, listener)

    def estimator(self) -> ModelEstimator:
        return ModelEstimator(self._speeds, self.models.computer(), self.settings.context)

    def remove_model(self, model_id: str) -> None:
        """Removes an installed model, or forgets an office server and its key."""
        server = self.models.server
        if not (server and server.server and server.id == model_id):
            self.encoders.release()
            self.models.remove(model_id)
            return
        api_keys.forget_server_key(server.server.address)
        if server.provided:
            raise PolicyError(
                tr("Your organization lists this server."),
                tr("Its key is forgotten. Choose another model to stop using it."),
            )
        chosen = None if self.settings.model == model_id else self.settings.model
        self.change_settings(server_address=None, server_model="", model=chosen).result()

    def move_models(self, chosen: Path, tracker: ProgressTracker) -> str:
        """Moves the models to another folder, and returns a message that says how it went.

        No model may be loaded.
        """

        def adopt(folder: Path) -> None:
            before = self.settings.models_folder
            is_usual = folder == self.folders.models
            try:
                self.change_settings(models_folder=None if is_usual else str(folder)).result()
            except UserError:
                # The next start would look in the old folder.
                self.change_settings(models_folder=before)
                raise

        self.encoders.release()
        return self.models.move(chosen, tracker, adopt)

    def forget_folder(self, folder: RememberedFolder) -> None:
        """Erases a folder's text and vectors from its index, the chats and memory. It waits."""
        self.remembered.records.require_removable(folder)
        # First, since nothing would try again once the folder is off the list.
        chat_ids = self._store.erase_quotes(folder).result()
        try:
            self.remembered.remove(folder)
        finally:
            self.chat_jobs.forget(*chat_ids)

    def unload(self) -> None:
        """Stops every reply and releases the model's file."""
        self._worker.unload()

    @property
    def is_saved(self) -> bool:
        return self._store.is_saved

    def save_now(self) -> Future[None]:
        return self._store.flush()

    def maintain_store(self, action: Callable[[Database], Result]) -> Result:
        """Saves all changes, then runs slow work on a connection of its own and waits for it."""
        self.save_now().result()
        return self._store.maintain(action).result()

    def note_outside_change(self) -> None:
        """Tells the store that its file was written through another connection."""
        self._store.note_change()

    @property
    def _models_folder(self) -> Path:
        return Path(self.settings.models_folder or self.folders.models)

    def _locate_models(self) -> Path:
        with suppress(UserError):  # The next save reports a store that has failed.
            # A new folder is announced once it has been listed.
            if self._settings.follow() - {"models_folder"}:
                self.announcements.announce(ModelsChanged(NO_JOB))
        return self._models_folder

    def _release_helpers_at_rest(self, event: Event) -> None:
        if isinstance(event, Unloaded) and event.is_resting:
            self.encoders.release()

    def _drop_forgotten_folders(self, event: Event) -> None:
        """Clears memory of a folder that a command has forgotten."""
        if isinstance(event, FoldersChanged):
            before, self._folder_keys = self._folder_keys, {e.folder.key for e in event.statuses}
            if before - self._folder_keys:
                self.chat_jobs.forget()

    def _configure_server(self, settings: Settings) -> None:
        self.models.server = office_server.configured(settings, self.policy)

    def _chat_exists(self, chat_id: str) -> bool:
        return self._store.run(chat_exists, chat_id).result()

    def _on_saved(self, error: BaseException | None) -> None:
        if (error is not None) != self._saving_fails:
            self._saving_fails = error is not None
            if error and not isinstance(error, UserError):
                _log.error("Saving failed", exc_info=error)
            self.announcements.announce(SavingChanged(NO_JOB, error))
