"""Lists the models that an installer or an IT department provides. They are never changed."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.model_library.catalog import Catalog
from hearthside.model_library.local_import import name_of
from hearthside.model_library.model_store import InstalledModel, id_from_name
from hearthside.model_library.shards import parts_of, total_bytes

_log = logging.getLogger(__name__)


def models_at(place: Path, catalog: Catalog) -> list[InstalledModel]:
    """Lists the models in a folder of GGUF files, or in one such file."""
    found = []
    for file in [place] if place.is_file() else sorted(place.iterdir()):
        if file != place and (file.suffix.lower() != ".gguf" or file.name.startswith(".")):
            continue
        if parts_of(file)[0] != file:
            continue
        try:
            size = total_bytes(file)
        except OSError as error:
            _log.warning("%s cannot be used: %s", file, error.strerror)
            continue
        if listed := catalog.by_file_name(file.name):
            model = InstalledModel(
                listed.id,
                listed.name,
                file,
                size,
                listed.gguf_sha256,
                provided=True,
                role=listed.role,
            )
        else:
            name = name_of(file)
            model = InstalledModel(id_from_name(name), name, file, size, "", provided=True)
        found.append(model)
    return found


class SharedFolder:
    """Lists the organization's model folder on a thread, since a share can be slow to answer."""

    def __init__(self, folder: Path, catalog: Catalog, on_change: Callable[[], object]) -> None:
        self._folder, self._catalog, self._on_change = folder, catalog, on_change
        self._listing: threading.Thread | None = None
        self.models: list[InstalledModel] = []
        # Why there are none, in the system's words.
        self._fault = "it has not answered yet"

    @property
    def problem(self) -> ModelError | None:
        if not self._fault:
            return None
        return ModelError(
            tr(
                "Your organization's model folder {folder} cannot be opened ({fault}).",
                folder=self._folder,
                fault=self._fault,
            ),
            tr("Connect to the office network, or ask your IT department."),
        )

    def look(self, wait_s: float) -> None:
        if self._listing is None or not self._listing.is_alive():
            self._listing = threading.Thread(target=self._list, name="share", daemon=True)
            self._listing.start()
        self._listing.join(wait_s)

    def _list(self) -> None:
        before = (self.models, self._fault)
        try:
            self.models, self._fault = models_at(self._folder, self._catalog), ""
        except OSError as error:
            # Those seen earlier stay listed: one may be in memory, and in use.
            self._fault = error.strerror or str(error)
        if (self.models, self._fault) != before:
            self._on_change()
