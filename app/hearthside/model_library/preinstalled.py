"""Lists the models that an installer or an IT department provides. They are never changed."""

import logging
from pathlib import Path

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
