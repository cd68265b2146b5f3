"""Builds the offline edition: a chat model and the smaller ones, in files beside the installers."""

import shutil
import tempfile
from pathlib import Path

from hearthside.common.errors import DownloadError, UserError
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.features.models.helpers import obtainable_helpers
from hearthside.features.models.manager import ModelManager
from hearthside.model_library.catalog import Catalog, Role
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import ProgressTracker
from installers import linux
from setup_steps import SetupError, cache_folder, say

_USUAL_LAPTOP_GB = 8
_FALLBACK = "smollm2-1.7b"
# A member of a .deb has ten digits for its size.
_LARGEST_IN_A_PACKAGE = 9.9e9


def build(model_id: str | None, output: Path) -> list[Path]:
    folder = cache_folder() / "models"
    folder.mkdir(exist_ok=True)
    models = ModelManager(folder, lambda event: None, Policy(), Installation())
    try:
        model = _get(models, model_id) if model_id else _get_usual(models)
        # The smallest speech model, which is quick enough on any laptop.
        wanted = (*obtainable_helpers(models), *models.obtainable("speech")[-1:])
        helpers = [_get(models, each.id, each.role) for each in wanted]
    except UserError as error:
        raise SetupError(str(error)) from error
    return [file for each in (model, *helpers) for file in _write(models, each, output)]


def _write(models: ModelManager, model: InstalledModel, output: Path) -> list[Path]:
    file = output / models.from_catalog(model.id, model.role).offline_file_name
    shutil.copyfile(model.path, file)
    if not shutil.which("dpkg-deb") or model.bytes > _LARGEST_IN_A_PACKAGE:
        say(f"No Debian package of {model.id} is made: that needs dpkg-deb, and under 9.9 GB.")
        return [file]
    return [file, _package(model, file)]


def usual_model_id(catalog: Catalog) -> str:
    fitting = (each for each in catalog.with_role("chat") if each.memory_gb <= _USUAL_LAPTOP_GB)
    return next(each.id for each in fitting if not each.needs_gpu)


def _get_usual(models: ModelManager) -> InstalledModel:
    usual = models.from_catalog(usual_model_id(models.catalog))
    try:
        return _get(models, usual.id)
    except DownloadError as error:
        # A download that broke off is worth resuming.
        if models.downloaded(usual):
            raise
        say(f"{error.happened} The offline edition gets {_FALLBACK} instead.")
        return _get(models, _FALLBACK)


def _get(models: ModelManager, model_id: str, role: Role = "chat") -> InstalledModel:
    listed = models.from_catalog(model_id, role)
    say(f"Getting {listed.name}…")
    model = models.find(model_id, role) or models.get(listed, ProgressTracker())
    models.model_store.verify(model, ProgressTracker())
    return model


def _package(model: InstalledModel, file: Path) -> Path:
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        place = Path(scratch, linux.HOME, "models")
        place.mkdir(parents=True)
        (place / file.name).hardlink_to(file)
        fields = {
            "Package": f"hearthside-model-{model.id}",
            "Architecture": "all",
            "Depends": "hearthside",
            "Description": f"{model.name}, a language model for Hearthside",
        }
        # Weights do not compress.
        return linux.make_package(Path(scratch), fields, file.parent, "none")
