"""All that the models page needs and that takes a moment to find out."""

from dataclasses import dataclass, field

from hearthside.app.application import Application
from hearthside.features.models.estimates import ModelEstimate
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.external import ExternalModel


@dataclass(frozen=True)
class ModelsOverview:
    suitable: list[CatalogModel] = field(default_factory=list)
    # By id.
    estimator: dict[str, ModelEstimate | None] = field(default_factory=dict)
    elsewhere: list[ExternalModel] = field(default_factory=list)


def overview(application: Application) -> ModelsOverview:
    models, estimator = application.models, application.estimator()
    found: dict[str, ModelEstimate | None] = {
        model.id: estimator.of_listed(model)
        for model in (*models.obtainable(), *models.unfinished())
    }
    for model in models.usable():
        found[model.id] = estimator.of_installed(model, application.options(model).model)
    return ModelsOverview(models.suitable(), found, models.external_models())
