"""The events of work on the model library."""

from dataclasses import dataclass

from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import Progress
from hearthside.runtime.events import Event, Failed, FinalEvent


@dataclass(frozen=True)
class Installing(Event):
    progress: Progress


@dataclass(frozen=True)
class Installed(FinalEvent):
    model: InstalledModel


@dataclass(frozen=True)
class ModelsDone(FinalEvent):
    """Ends work on the library that brings no new model, such as checking one."""

    outcome: str


@dataclass(frozen=True)
class DownloadFailed(Failed):
    # The next suitable model that the hub would send.
    alternative: CatalogModel | None = None


@dataclass(frozen=True)
class ModelsChanged(Event):
    """Says that a model folder has answered, or that the models to choose from have changed."""
