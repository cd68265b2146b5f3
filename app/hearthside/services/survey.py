"""All that the models page needs and that takes a moment to find out."""

from dataclasses import dataclass, field

from hearthside.library.catalog import CatalogModel
from hearthside.library.elsewhere import Found
from hearthside.services.application import Application
from hearthside.services.outlook import Outlook


@dataclass(frozen=True)
class Survey:
    suitable: list[CatalogModel] = field(default_factory=list)
    # By id.
    outlooks: dict[str, Outlook | None] = field(default_factory=dict)
    elsewhere: list[Found] = field(default_factory=list)


def survey(application: Application) -> Survey:
    models, outlooks = application.models, application.outlooks()
    found: dict[str, Outlook | None] = {
        model.id: outlooks.of_listed(model)
        for model in (*models.obtainable(), *models.unfinished())
    }
    for model in models.usable():
        found[model.id] = outlooks.of_installed(model, application.options(model).model)
    return Survey(models.suitable(), found, models.found_elsewhere())
