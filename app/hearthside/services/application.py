"""The services, put together for the window or for one command."""

import logging
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from hearthside.errors import UserError
from hearthside.services.chats import Chats
from hearthside.services.events import Listener, SavingChanged
from hearthside.services.idling import IdleClock
from hearthside.services.intake import Intake
from hearthside.services.jobs import LoadJob
from hearthside.services.loading import Keeping, Loader, load_engine
from hearthside.services.models import Models
from hearthside.services.options import ModelChoice, RunOptions
from hearthside.services.papers import Papers
from hearthside.services.replies import Replies
from hearthside.services.speeds import Speeds
from hearthside.services.viewer import Viewer
from hearthside.services.worker import Worker
from hearthside.storage.chats import chat_exists
from hearthside.storage.folders import Folders
from hearthside.storage.installation import Installation
from hearthside.storage.logs import start_logging, stop_logging
from hearthside.storage.policy import Policy, load_policy
from hearthside.storage.settings import Settings, load_settings, save_settings
from hearthside.storage.snapshots import Snapshots
from hearthside.storage.store import Store

# For the organization's model folder to answer.
_SHARE_WAIT_S = 30.0

_log = logging.getLogger(__name__)


class Application:
    def __init__(
        self,
        folders: Folders,
        emit: Listener,
        loader: Loader = load_engine,
        *,
        policy: Policy | None = None,
        installation: Installation | None = None,
        share_wait_s: float = _SHARE_WAIT_S,
    ) -> None:
        """`emit` is called on background threads. The policy and installation default to this
        computer's."""
        folders.create()
        self.folders = folders
        self.policy = policy = policy or load_policy()
        self._installation = installation = installation or Installation.locate()
        self.models = Models(folders.models, emit, policy, installation)
        self._emit = emit
        self._store = Store(folders.store)
        self._log_handler = start_logging(folders)
        self._saving_fails = False
        self._store.on_saved = self._on_saved
        defaults = Settings(instructions=policy.instructions)
        self.settings = self._store.run(load_settings, defaults).result()
        if policy.lock_instructions:
            self.settings = replace(self.settings, instructions=policy.instructions)
        speeds = Speeds(self._store)
        self._snapshots = Snapshots(folders.home, self._chat_exists)
        self._worker = Worker(
            partial(loader, keeping=Keeping(speeds, self._snapshots)),
            speeds,
            IdleClock(lambda: self.settings.unload_after_s),
            emit,
        )
        self.chats = Chats(self._store, policy)
        self.chats.expire()
        self.papers = Papers(self._store)
        self.intake = Intake(self.papers, emit)
        self.viewer = Viewer(self.papers)
        self.replies = Replies(self.chats, self.papers, speeds, self._store, self._worker, emit)
        self.models.look_at_shared_folder(share_wait_s)

    @property
    def update_address(self) -> str | None:
        chosen = self.policy.updates
        return self._installation.updates if chosen is None else chosen or None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        # The store last: jobs save their replies as they are cancelled.
        self.intake.close()
        self.viewer.close()
        self.replies.close()
        self._worker.close()
        self._snapshots.close()
        self._store.close()
        stop_logging(self._log_handler)

    def change_settings(self, **changes: Any) -> Future[None]:
        self.settings = replace(self.settings, **changes)
        self._worker.wake()
        return self._store.run(save_settings, changes)

    def options(self, name: str, path: Path) -> RunOptions:
        """How the settings say to run this model."""
        settings = self.settings
        overruled = settings.oversized_model == str(path)
        is_remote = self.policy.shared_models in (path, path.parent)
        return RunOptions(
            ModelChoice(name, path, settings.device, settings.context, overruled, is_remote),
            max_tokens=settings.max_tokens,
            temperature=settings.temperature,
            reasoning=settings.reasoning,
        )

    def load(self, model: ModelChoice) -> LoadJob:
        job = LoadJob(model, self._emit)
        self._worker.submit(job)
        return job

    def unload(self) -> None:
        """Stop every reply and let go of the model's file."""
        self._worker.unload()

    def save_now(self) -> Future[None]:
        return self._store.flush()

    def _chat_exists(self, chat_id: str) -> bool:
        return self._store.run(chat_exists, chat_id).result()

    def _on_saved(self, error: BaseException | None) -> None:
        if (error is not None) != self._saving_fails:
            self._saving_fails = error is not None
            if error and not isinstance(error, UserError):
                _log.error("Saving failed", exc_info=error)
            self._emit(SavingChanged(0, error))
