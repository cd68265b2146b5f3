"""Real models and llama.cpp's source, fetched once and kept outside the checkout."""

import sys
from pathlib import Path

import native_build
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.features.models.manager import ModelManager
from hearthside.model_library.progress import ProgressTracker
from setup_steps import cache_folder


def real_model(model_id):
    """Through the product's own download and conversion."""
    folder = cache_folder() / "models"
    folder.mkdir(exist_ok=True)
    models = ModelManager(folder, lambda event: None, Policy(), Installation())
    return models.model_store.find(model_id) or models.get(
        models.from_catalog(model_id), ProgressTracker()
    )


def llama_source():
    return native_build.source_folder(Path(sys.executable)) / "vendor/llama.cpp"
