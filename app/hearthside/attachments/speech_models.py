"""What transcribing needs of the model library."""

from typing import Protocol

from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import ProgressTracker


class SpeechModels(Protocol):
    @property
    def cores(self) -> int: ...

    def installed(self) -> InstalledModel | None: ...

    def wanted(self) -> CatalogModel:
        """Returns the one to download for this computer, or raises the reason that none may be."""

    def get(self, model: CatalogModel, tracker: ProgressTracker) -> InstalledModel: ...

    def forecast_s(self, model_id: str, recorded_s: float) -> float: ...
