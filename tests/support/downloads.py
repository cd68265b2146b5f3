"""Real models and llama.cpp's source, fetched once and kept outside the checkout."""

import sys
from pathlib import Path

import native_build
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.features.models.manager import ModelManager
from hearthside.model_library.catalog import HELPER_ROLES, load_catalog
from hearthside.model_library.progress import ProgressTracker
from setup_steps import cache_folder
from support.driving import install_model

# Those that the offline edition has beside its chat model.
SMALLER_MODELS = ("granite-embedding-107m", "nli-minilm", "whisper-base")


def real_model(model_id):
    """Through the product's own download and conversion."""
    folder = cache_folder() / "models"
    folder.mkdir(exist_ok=True)
    models = ModelManager(folder, lambda event: None, Policy(), Installation())
    return models.model_store.find(model_id) or models.get(
        models.catalog.find(model_id), ProgressTracker()
    )


def real_helper(role):
    return real_model(load_catalog().with_role(role)[0].id)


def install_helpers(folders):
    """Installs both helper models in a test's home. Call it before the application starts."""
    helpers = map(real_helper, HELPER_ROLES)
    return [install_model(folders, each.path, each.id, each.name) for each in helpers]


def llama_source():
    return native_build.source_folder(Path(sys.executable)) / "vendor/llama.cpp"
