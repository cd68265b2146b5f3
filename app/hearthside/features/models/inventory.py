"""Knows which models are in the user's folder, the organization's and the installer's."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hearthside.common.errors import ModelError, file_errors
from hearthside.common.i18n import tr
from hearthside.model_library import install, preinstalled
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.listing import Listing
from hearthside.model_library.model_store import InstalledModel, ModelStore

# How long a folder is waited for when another model would do, and when none would.
BRIEF_S, PATIENT_S = 2.0, 30.0


@dataclass(frozen=True)
class StoreContents:
    models: list[InstalledModel] = field(default_factory=list)
    # The downloads from outside the catalog that can be resumed.
    unfinished: list[CatalogModel] = field(default_factory=list)
    # The bytes of each download that have arrived, by id.
    downloaded: dict[str, int] = field(default_factory=dict)
    used_bytes: int = 0


class Inventory:
    """Answers from the last listing of each folder, since either may be on a share that hangs.

    A folder is first listed when it is needed, and the caller waits for that. After `watch`, no
    caller waits: `on_change` says when an answer has come.
    """

    def __init__(
        self,
        model_store: ModelStore,
        shared_folder: Path | None,
        bundled_folder: Path | None,
        on_change: Callable[[], object],
    ) -> None:
        self._model_store, self._shared_folder = model_store, shared_folder
        self._may_wait = True
        # Told the folder when a long wait for it begins.
        self.on_long_wait: Callable[[Path], object] = lambda folder: None
        self._own = Listing(self._survey_store, StoreContents(), on_change)
        self._shared: Listing[list[InstalledModel]] | None = None
        catalog = model_store.catalog
        if shared_folder:
            self._shared = Listing(
                lambda: preinstalled.models_at(shared_folder, catalog), [], on_change
            )
        self.bundled: list[InstalledModel] = []
        if bundled_folder:
            with (
                file_errors(tr("Could not open {models}", models=bundled_folder)),
                suppress(FileNotFoundError),
            ):
                self.bundled = preinstalled.models_at(bundled_folder, catalog)

    def own(self) -> StoreContents:
        self._wait_for(self._own, self._model_store.folder, is_needed=True)
        return self._own.found

    def shared(self, is_needed: bool = True) -> list[InstalledModel]:
        """Lists the organization's models. Unless they are needed, it waits only briefly."""
        if not (self._shared and self._shared_folder):
            return []
        self._wait_for(self._shared, self._shared_folder, is_needed)
        return self._shared.found

    @property
    def is_store_reachable(self) -> bool:
        return not self._own.fault

    @property
    def problem(self) -> ModelError | None:
        """Says which of the folders that have been asked cannot be opened."""
        if fault := self._own.fault:
            return ModelError(
                tr(
                    "Your models are in {folder}, which cannot be opened ({fault}).",
                    folder=self._model_store.folder,
                    fault=fault,
                ),
                tr("Connect that disk, or choose another folder for models."),
            )
        if self._shared and (fault := self._shared.fault):
            return ModelError(
                tr(
                    "Your organization's model folder {folder} cannot be opened ({fault}).",
                    folder=self._shared_folder,
                    fault=fault,
                ),
                tr("Connect to the office network, or ask your IT department."),
            )
        return None

    def watch(self, wait_s: float, is_store_local: bool) -> None:
        """Lists both folders, waits `wait_s` for those that may be slow, and never waits again."""
        self._may_wait = False
        self.look_again()
        self._own.wait(PATIENT_S if is_store_local else wait_s)
        if self._shared:
            self._shared.wait(wait_s)

    def look_again(self) -> None:
        """Starts listing both folders again."""
        self._own.look()
        if self._shared:
            self._shared.look()

    def refresh_store(self) -> None:
        """Lists the user's folder on the caller's thread, after a change to it."""
        self._own.refresh()

    def _wait_for(self, listing: Listing[Any], folder: Path, is_needed: bool) -> None:
        if not self._may_wait:
            return
        listing.wait(BRIEF_S)
        if is_needed and listing.is_awaited:
            self.on_long_wait(folder)
            listing.wait(PATIENT_S)

    def _survey_store(self) -> StoreContents:
        store = self._model_store
        while True:
            folder = store.follow()
            os.scandir(folder).close()  # A glob would take a missing folder for an empty one.
            unfinished = install.unfinished(store)
            begun = (*store.catalog.models, *unfinished)
            downloaded = {model.id: install.downloaded_bytes(store, model) for model in begun}
            contents = StoreContents(store.models(), unfinished, downloaded, store.used_bytes())
            # A move may have emptied the folder while it was being read.
            if store.follow() == folder:
                return contents
