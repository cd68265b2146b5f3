"""Real models and llama.cpp's source, fetched once and kept outside the checkout."""

import sys
from pathlib import Path

import native_build
from hearthside.library.progress import Tracker
from hearthside.services.models import Models
from hearthside.storage.installation import Installation
from hearthside.storage.policy import Policy
from setup_steps import cache_folder


def real_model(model_id):
    """Through the product's own download and conversion."""
    folder = cache_folder() / "models"
    folder.mkdir(exist_ok=True)
    models = Models(folder, lambda event: None, Policy(), Installation())
    return models.shelf.find(model_id) or models.get(models.from_catalog(model_id), Tracker())


def llama_source():
    return native_build.source_folder(Path(sys.executable)) / "vendor/llama.cpp"
