"""Real models and llama.cpp's source, fetched once and kept outside the checkout."""

import sys
import tarfile
import tempfile
from pathlib import Path

import native_build
from hearthside.library.progress import Tracker
from hearthside.services.models import Models
from setup_steps import cache_folder


def real_model(model_id):
    """Through the product's own download and conversion."""
    folder = cache_folder() / "models"
    folder.mkdir(exist_ok=True)
    models = Models(folder, lambda event: None)
    return models.shelf.find(model_id) or models.get(models.from_catalog(model_id), Tracker())


def llama_source():
    target = cache_folder() / f"llama.cpp-{native_build.pinned_version()}"
    if not target.exists():
        with (
            tarfile.open(native_build.source_archive(Path(sys.executable))) as archive,
            tempfile.TemporaryDirectory(dir=target.parent) as scratch,
        ):
            # Early releases of Python 3.11 have no filters; later Pythons warn without one.
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(scratch)
            next(Path(scratch).glob("*/vendor/llama.cpp")).replace(target)
    return target
