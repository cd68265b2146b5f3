"""Chooses the speech model for this computer, gets it, and forecasts its time."""

from hearthside.common.errors import PolicyError
from hearthside.common.i18n import tr
from hearthside.engine.devices import usable_cores
from hearthside.features.models.manager import ModelManager
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.recommend import speech_model_for


class ManagedSpeechModels:
    """Implements `SpeechModels`, within the organization's policy."""

    def __init__(self, models: ModelManager) -> None:
        self._models = models

    @property
    def cores(self) -> int:
        return usable_cores()

    def installed(self) -> InstalledModel | None:
        return self._models.helper("speech")

    def wanted(self) -> CatalogModel:
        import psutil

        if problem := self._models.problem:
            raise problem
        if obtainable := self._models.obtainable("speech"):
            return speech_model_for(obtainable, psutil.virtual_memory().total, self.cores)
        raise PolicyError(
            tr(
                "Recordings and dictation need a speech model, and your organization provides none."
            ),
            tr("Ask your IT department for one. A transcript from Teams or Zoom needs no model."),
        )

    def get(self, model: CatalogModel, tracker: ProgressTracker) -> InstalledModel:
        return self._models.get(model, tracker)

    def forecast_s(self, model_id: str, recorded_s: float) -> float:
        return self._models.from_catalog(model_id, "speech").transcribing_s(recorded_s, self.cores)
