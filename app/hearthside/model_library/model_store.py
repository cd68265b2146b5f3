"""Keeps the installed models in one folder: `ID.json` for each, with its weights or their path.

The JSON file is written last, so a model is either wholly installed or not listed. Whatever
changes a model holds its lock, since the window and commands share the folder.
"""

import json
import logging
import os
import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from hearthside.common import formatting
from hearthside.common.clock import Deadline
from hearthside.common.errors import ModelError, UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.model_library import locks
from hearthside.model_library.catalog import Catalog, Role, role_in
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.hashing import sha256_of_parts
from hearthside.model_library.progress import Progress, ProgressTracker
from hearthside.model_library.shards import part_names, parts_of
from hearthside.storage.settings import SERVER_ID, OfficeServer

STAGING = "incoming"
# A download that has just been paused takes a moment to let go.
_REMOVAL_WAIT_S = 1.0
# This leaves room for a part's number within the 255 bytes of a file's name.
_LONGEST_ID_BYTES = 200

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class InstalledModel:
    id: str
    name: str
    # The first part, if it is split.
    path: Path
    bytes: int
    # Empty if it is not known; for a split model, each part's with spaces between.
    sha256: str
    # By an installer or an IT department, and so not the user's to remove.
    provided: bool = False
    # The file is someone else's, and is never changed or deleted.
    in_place: bool = False
    # The program or the repository that it came from.
    origin: str = ""
    # It is not on this computer at all, and has no file.
    server: OfficeServer | None = None
    role: Role = "chat"


def id_from_name(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name.lower()).strip("-.")[:80] or "model"


def in_order(models: Iterable[InstalledModel], catalog: Catalog) -> list[InstalledModel]:
    """Sorts models: the catalog's first, the most capable at the front, then the others by id."""
    rank = {model.id: place for place, model in enumerate(catalog.models)}
    return sorted(models, key=lambda model: (rank.get(model.id, len(rank)), model.id))


class ModelStore:
    def __init__(
        self, folder: Path, catalog: Catalog, locate: Callable[[], Path] | None = None
    ) -> None:
        """`locate` says where the folder is now, if another process can move it."""
        self.folder = folder
        self.catalog = catalog
        self._locate = locate

    def follow(self) -> Path:
        """Follows any move that another process has made, and returns the folder."""
        if self._locate:
            self.folder = self._locate()
        return self.folder

    def locked(self, key: str | None, tracker: ProgressTracker) -> AbstractContextManager[None]:
        """Waits for the sole use of a model's id, or with None of the whole store.

        The folder may move during the wait, but not while the lock is held.
        """
        return locks.locked(lambda: self.follow() / STAGING, key, tracker)

    def models(self) -> list[InstalledModel]:
        found = filter(None, map(self._read_record, self.folder.glob("*.json")))
        return in_order(found, self.catalog)

    def find(self, model_id: str) -> InstalledModel | None:
        return next((model for model in self.models() if model.id == model_id), None)

    def staging(self, model_id: str) -> Path:
        """Returns the folder where a model's files gather until it is whole."""
        return self.folder / STAGING / model_id

    def files(self) -> list[Path]:
        """Lists the store's own files, unfinished downloads included, with the records last."""
        models = self.models()
        weights = (part for each in models if not each.in_place for part in parts_of(each.path))
        unfinished = (file for file in self.folder.glob(f"{STAGING}/*/*") if file.is_file())
        records = (self.folder / f"{model.id}.json" for model in models)
        return [*unfinished, *filter(Path.exists, weights), *records]

    def used_bytes(self) -> int:
        total = 0
        for file in self.files():
            with suppress(OSError):  # A download may be finishing.
                total += file.stat().st_size
        return total

    def place(
        self, model_id: str, name: str, finished: Sequence[Path], sha256: str, origin: str = ""
    ) -> InstalledModel:
        """Moves a model's finished files from its staging folder into the store."""
        size = sum(file.stat().st_size for file in finished)
        for file, final in zip(finished, part_names(model_id, len(finished)), strict=True):
            _move_durably(file, self.folder / final)
        record = {"name": name, "bytes": size, "sha256": sha256, "origin": origin}
        return self._write_record(model_id, record | {"parts": len(finished)})

    def refer_to(
        self, model_id: str, name: str, path: Path, size: int, sha256: str, origin: str
    ) -> InstalledModel:
        record = {"name": name, "bytes": size, "sha256": sha256, "origin": origin}
        return self._write_record(model_id, record | {"path": str(path)})

    def verify(self, model: InstalledModel, tracker: ProgressTracker) -> None:
        """Checks a model's files against their hashes, or with none, that they are whole GGUF."""
        read_header(model.path)
        with file_errors(tr("Could not read {path}", path=model.path)):
            if model.sha256 and sha256_of_parts(parts_of(model.path), tracker) != model.sha256:
                raise ModelError(
                    tr(
                        "{name} is damaged: its file has changed since it was installed.",
                        name=model.name,
                    ),
                    tr("Get the model again, or add its file again."),
                )

    def remove(self, model_id: str) -> None:
        """Removes a model, and any unfinished download of it."""
        give_up = Deadline(_REMOVAL_WAIT_S)

        def refuse_if_late(waiting: Progress) -> None:
            if give_up.has_passed:
                raise UserError(
                    tr("{model_id} is still being changed or moved.", model_id=model_id),
                    tr("Wait for that to end, or stop it, then remove the model."),
                )

        with (
            file_errors(tr("Could not remove {model_id}", model_id=model_id)),
            self.locked(model_id, ProgressTracker(refuse_if_late)),
        ):
            model = self.find(model_id)
            # The weights first: Windows refuses while they are in use, and the model stays listed.
            for file in parts_of(model.path) if model and not model.in_place else ():
                file.unlink(missing_ok=True)
            (self.folder / f"{model_id}.json").unlink(missing_ok=True)
            self.emptied_staging(model_id)

    def require_space(self, needed: int) -> None:
        free = shutil.disk_usage(self.folder).free
        if needed > free:
            raise UserError(
                tr(
                    "This model needs {size} of disk space, and {size_2} is free.",
                    size=formatting.size(needed),
                    size_2=formatting.size(free),
                ),
                tr("Free some space, move the models to another disk, or choose a smaller model."),
            )

    def emptied_staging(self, model_id: str) -> Path:
        shutil.rmtree(self.staging(model_id), ignore_errors=True)
        return self.staging(model_id)

    def unused_id(self, name: str) -> str:
        base = id_from_name(name).encode()[:_LONGEST_ID_BYTES].decode(errors="ignore")
        # An id that ends like a part's name would be taken for one.
        base = re.sub(r"-of-(\d{5})$", r"-\1", base)
        taken = {model.id for model in self.models()} | {model.id for model in self.catalog.models}
        taken.add(SERVER_ID)
        candidates = [base, *(f"{base}-{number}" for number in range(2, len(taken) + 2))]
        return next(candidate for candidate in candidates if candidate not in taken)

    def _write_record(self, model_id: str, record: dict[str, object]) -> InstalledModel:
        # Only the catalog has other roles, and a chat model's record names none.
        if (listed := self.catalog.find(model_id)) and listed.role != "chat":
            record["role"] = listed.role
        unfinished, final = self.staging(model_id) / "record", self.folder / f"{model_id}.json"
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(json.dumps(record), "utf-8")
        _move_durably(unfinished, final)
        self.emptied_staging(model_id)
        model = self._read_record(final)
        assert model
        return model

    def _read_record(self, path: Path) -> InstalledModel | None:
        try:
            record = json.loads(path.read_text("utf-8"))
            own = self.folder / part_names(path.stem, min(int(record.get("parts", 1)), 999))[0]
            return InstalledModel(
                path.stem,
                str(record["name"]),
                Path(record.get("path", own)),
                int(record["bytes"]),
                str(record["sha256"]),
                in_place="path" in record,
                origin=str(record.get("origin", "")),
                role=role_in(record),
            )
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            _log.warning("%s is not a model's record", path.name)
            return None


def _move_durably(source: Path, target: Path) -> None:
    with source.open("rb+") as file:
        os.fsync(file.fileno())
    source.replace(target)
