"""Lists and gets the helper models as one set, which is how users are offered them."""

import os
from collections.abc import Sequence

from hearthside.features.models.manager import ModelManager
from hearthside.model_library.catalog import HELPER_ROLES, CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import Progress, ProgressTracker


def installed_helpers(models: ModelManager) -> list[InstalledModel]:
    return list(filter(None, map(models.helper, HELPER_ROLES)))


def obtainable_helpers(models: ModelManager) -> list[CatalogModel]:
    return [model for role in HELPER_ROLES for model in models.obtainable(role)]


def missing_helpers(models: ModelManager) -> list[CatalogModel]:
    """Lists those that could be downloaded. A folder that is out of reach may hold them already."""
    missing = [model for model in obtainable_helpers(models) if not models.helper(model.role)]
    return [] if models.problem else missing


def suggested_helpers(models: ModelManager) -> list[CatalogModel]:
    """Lists those to offer, or to get along with something else that the user has asked for."""
    return [] if os.environ.get("HEARTHSIDE_FETCH_HELPERS") == "0" else missing_helpers(models)


def download_bytes(helpers: Sequence[CatalogModel]) -> int:
    return sum(model.download_bytes for model in helpers)


def get_helpers(
    models: ModelManager, wanted: Sequence[CatalogModel], tracker: ProgressTracker
) -> None:
    """Gets them one after another, and reports that as one download."""
    earlier, total = 0, download_bytes(wanted)

    def report(progress: Progress) -> None:
        if progress.stage == "downloading":
            tracker.update("downloading", earlier + progress.done, total)
        else:
            tracker.report(progress)

    for model in wanted:
        models.get(model, ProgressTracker(report, tracker.is_cancelled))
        earlier += model.download_bytes
