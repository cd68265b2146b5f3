"""Gathers the slow facts for the models page: recommendations, estimates and external models."""

from collections.abc import Callable
from dataclasses import dataclass, field

from hearthside.features.models.estimates import ModelEstimate, ModelEstimator
from hearthside.features.models.manager import ModelManager
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.other_programs import ExternalModel
from hearthside.runtime.options import RunOptions


@dataclass(frozen=True)
class ModelsOverview:
    suitable: list[CatalogModel] = field(default_factory=list)
    # By id.
    estimates: dict[str, ModelEstimate | None] = field(default_factory=dict)
    # Other programs' models on this computer.
    external: list[ExternalModel] = field(default_factory=list)


def overview(
    models: ModelManager,
    estimator: ModelEstimator,
    options_for: Callable[[InstalledModel], RunOptions],
) -> ModelsOverview:
    found: dict[str, ModelEstimate | None] = {
        model.id: estimator.of_listed(model)
        for model in (*models.obtainable(), *models.unfinished())
    }
    for model in models.usable():
        found[model.id] = estimator.of_installed(model, options_for(model).model)
    return ModelsOverview(models.suitable(), found, models.external_models())
