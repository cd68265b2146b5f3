"""The installed models: in one folder, `ID.gguf` with `ID.json` beside it.

The JSON file is written last, so a model is either wholly installed or not listed.
"""

import hashlib
import json
import logging
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hearthside import phrases
from hearthside.errors import ModelError, UserError, file_errors
from hearthside.library.catalog import Catalog, CatalogModel
from hearthside.library.gguf_header import read_header
from hearthside.library.hashing import chunks, listed_sha256, sha256_of
from hearthside.library.progress import Tracker

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class InstalledModel:
    id: str
    name: str
    path: Path
    bytes: int
    # Empty if it is not known.
    sha256: str
    # By an installer or an IT department, and so not the user's to remove.
    provided: bool = False


def id_from_name(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name.lower()).strip("-.")[:80] or "model"


def in_order(models: Iterable[InstalledModel], catalog: Catalog) -> list[InstalledModel]:
    """The catalog's, the most capable first; then the others."""
    rank = {model.id: place for place, model in enumerate(catalog.models)}
    return sorted(models, key=lambda model: (rank.get(model.id, len(rank)), model.id))


class Shelf:
    def __init__(self, folder: Path, catalog: Catalog) -> None:
        self.folder = folder
        self.catalog = catalog

    def models(self) -> list[InstalledModel]:
        found = filter(None, map(self._read_record, self.folder.glob("*.json")))
        return in_order(found, self.catalog)

    def find(self, model_id: str) -> InstalledModel | None:
        return next((model for model in self.models() if model.id == model_id), None)

    def staging(self, model_id: str) -> Path:
        """Where a model's files gather until it is whole."""
        return self.folder / "incoming" / model_id

    def place(self, model_id: str, name: str, finished: Path, sha256: str) -> InstalledModel:
        """Move a finished file from its staging folder onto the shelf."""
        size = finished.stat().st_size
        record = self.staging(model_id) / "record"
        record.write_text(json.dumps({"name": name, "bytes": size, "sha256": sha256}), "utf-8")
        for source, suffix in ((finished, "gguf"), (record, "json")):
            with source.open("rb+") as file:
                os.fsync(file.fileno())
            source.replace(self.folder / f"{model_id}.{suffix}")
        shutil.rmtree(self.staging(model_id))
        return InstalledModel(model_id, name, self.folder / f"{model_id}.gguf", size, sha256)

    def add(self, source: Path, tracker: Tracker) -> InstalledModel:
        """Copy a GGUF file in, so that the model outlives the stick or share that it came on."""
        if read_header(source).metadata.get("split.count", 1) not in (0, 1):
            raise ModelError(
                f"{source.name} is one part of a model that is split over several files.",
                "Choose a copy of the model that is a single file.",
            )
        listed = self.offline_model(source)
        model_id = listed.id if listed else self._unused_id(source.stem)
        with file_errors(f"copy {source.name}"):
            self.require_space(source.stat().st_size)
            staging = self.staging(model_id)
            staging.mkdir(parents=True, exist_ok=True)
            try:
                digest = hashlib.sha256()
                with (staging / "copy").open("wb") as copy:
                    for chunk in chunks(source, tracker, "copying"):
                        digest.update(chunk)
                        copy.write(chunk)
                if listed:
                    expected = listed.gguf_sha256 or listed_sha256(source)
                    if expected not in ("", digest.hexdigest()):
                        raise ModelError(f"{source.name} is damaged.", "Get another copy of it.")
                    return self.place(listed.id, listed.name, staging / "copy", digest.hexdigest())
                for known in self.models():
                    if known.sha256 == digest.hexdigest():
                        # Added before: the fresh copy also mends a damaged one.
                        staging = staging.replace(self._emptied_staging(known.id))
                        return self.place(known.id, known.name, staging / "copy", known.sha256)
                name = source.stem.encode(errors="replace").decode()
                return self.place(model_id, name, staging / "copy", digest.hexdigest())
            finally:
                shutil.rmtree(staging, ignore_errors=True)

    def offline_model(self, source: Path) -> CatalogModel | None:
        """The model that this file of an offline edition holds."""
        listed = self.catalog.by_file_name(source.name)
        return listed if listed and source.name == listed.offline_file_name else None

    def verify(self, model: InstalledModel, tracker: Tracker) -> None:
        """Without a known hash, only that the file is a whole GGUF."""
        read_header(model.path)
        with file_errors(f"read {model.path}"):
            if model.sha256 and sha256_of(model.path, tracker).hexdigest() != model.sha256:
                raise ModelError(
                    f"{model.name} is damaged: its file has changed since it was installed.",
                    "Get the model again, or add its file again.",
                )

    def remove(self, model_id: str) -> None:
        """Also removes an unfinished download."""
        with file_errors(f"remove {model_id}"):
            # The weights first: Windows refuses while they are in use, and the model stays listed.
            for suffix in ("gguf", "json"):
                (self.folder / f"{model_id}.{suffix}").unlink(missing_ok=True)
            self._emptied_staging(model_id)

    def require_space(self, needed: int) -> None:
        free = shutil.disk_usage(self.folder).free
        if needed > free:
            raise UserError(
                f"This model needs {phrases.size(needed)} of disk space,"
                f" and {phrases.size(free)} is free.",
                "Free some space, or choose a smaller model.",
            )

    def _emptied_staging(self, model_id: str) -> Path:
        shutil.rmtree(self.staging(model_id), ignore_errors=True)
        return self.staging(model_id)

    def _unused_id(self, file_stem: str) -> str:
        base = id_from_name(file_stem)
        taken = {model.id for model in self.models()} | {model.id for model in self.catalog.models}
        candidates = [base, *(f"{base}-{number}" for number in range(2, len(taken) + 2))]
        return next(candidate for candidate in candidates if candidate not in taken)

    def _read_record(self, path: Path) -> InstalledModel | None:
        try:
            record = json.loads(path.read_text("utf-8"))
            return InstalledModel(
                path.stem,
                str(record["name"]),
                path.with_suffix(".gguf"),
                int(record["bytes"]),
                str(record["sha256"]),
            )
        except (OSError, ValueError, KeyError, TypeError):
            _log.warning("%s is not a model's record", path.name)
            return None
