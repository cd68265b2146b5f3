"""Builds the cards of the models page, in order, each with its actions."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.features.models.helpers import download_bytes
from hearthside.features.models.manager import ModelManager
from hearthside.features.models.overview import ModelsOverview
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.other_programs import ExternalModel
from hearthside.model_library.progress import Progress
from hearthside.model_library.summaries import shown_summary
from hearthside.runtime import office_server
from hearthside.storage.settings import OfficeServer
from hearthside.ui.common.dialogs import confirm
from hearthside.ui.common.notices import Action
from hearthside.ui.common.widgets import clear, column
from hearthside.ui.models.model_card import ModelCard, describe_download, describe_pause
from hearthside.ui.models.model_transfers import Transfers

_FOUND_AT_FIRST = 3


class ModelList(QWidget):
    """Shows a card for each model that is installed, found on this computer or on offer."""

    # These two carry a model's id.
    chosen = Signal(str)
    removal_confirmed = Signal(str)
    server_requested = Signal()
    # Carries the name of a model that only Ollama can run.
    ollama_requested = Signal(str)

    def __init__(self, models: ModelManager, transfers: Transfers, helpers: QWidget) -> None:
        """`helpers` goes between the models that are here and those that could be."""
        super().__init__()
        self._models = models
        self._transfers = transfers
        self.overview: ModelsOverview | None = None
        self.in_use: InstalledModel | None = None
        # The model to suggest first, and whether it stands in for one whose download failed.
        self.featured: CatalogModel | None = None
        self.is_second_best = False
        # The helper models that a download from the catalog would bring with it.
        self.followed_by: list[CatalogModel] = []
        # The cards by model id. A transfer that is not a download is under "".
        self.cards: dict[str, ModelCard] = {}
        self._upper, self._lower = column(spacing=10), column(spacing=10)
        self.setLayout(column(self._upper, helpers, self._lower, spacing=10))
        transfers.progressed.connect(self._show_progress)

    def rebuild(self, only_featured: bool) -> None:
        """Builds the cards again. `only_featured` gives the short list of the first run."""
        models = self._models
        transfer = self._transfers.current
        overview = self.overview or ModelsOverview()
        fetching = transfer.wanted if transfer else None
        cards: dict[str, ModelCard] = {}
        if transfer and not fetching:
            cards[""] = ModelCard(transfer.title, "", "", [(tr("Cancel"), self._transfers.pause)])
        for model in models.usable():
            if not (fetching and fetching.id == model.id):
                cards[model.id] = self._installed_card(model)
        upper_count = len(cards)
        # Downloads come first, then models found on this computer, then those that suit it.
        offered = [] if only_featured else models.offered()
        offered.sort(key=lambda model: model not in overview.suitable)
        found = overview.external[: _FOUND_AT_FIRST if only_featured else None]
        # A download would have nowhere to go, and the user may well have that model already.
        featured = self.featured if models.inventory.is_store_reachable else None
        for each in (fetching, featured, *models.unfinished(), *found, *offered):
            if isinstance(each, ExternalModel):
                cards[str(each.path)] = self._found_card(each)
            elif each and each.id not in cards:
                cards[each.id] = self._listed_card(each)
        clear(self._upper)
        clear(self._lower)
        self.cards = cards
        for at, card in enumerate(cards.values() or filter(None, [self._placeholder()])):
            is_upper = at < upper_count or (fetching and card is cards[fetching.id])
            (self._upper if is_upper else self._lower).addWidget(card)
        if transfer:
            cards[fetching.id if fetching else ""].show_progress(tr("Starting"), 0.0)

    def _placeholder(self) -> ModelCard | None:
        if self._models.offered() and self.overview is None:
            return ModelCard(tr("Finding the right model for this computer…"), "", "", [])
        if self._models.problem:
            return None
        return ModelCard(tr("There is no model yet"), tr("Ask your IT department for one."), "", [])

    def _show_progress(self, progress: Progress) -> None:
        transfer = self._transfers.current
        card = self.cards[transfer.wanted.id if transfer and transfer.wanted else ""]
        card.show_progress(progress.describe(), progress.done / progress.total)

    def _installed_card(self, model: InstalledModel) -> ModelCard:
        listed = self._models.catalog.find(model.id)
        in_use = model == self.in_use
        actions: list[Action] = [] if in_use else [(tr("Use"), lambda: self.chosen.emit(model.id))]
        estimate = self.overview.estimates.get(model.id) if self.overview else None
        summary = (
            shown_summary(listed.summary)
            if listed
            else tr("From {origin}.", origin=model.origin)
            if model.origin
            else ""
        )
        facts = [
            tr("{size} on disk", size=formatting.size(model.bytes)),
            *([estimate.fit_in_words] if estimate else []),
        ]
        if model.server:
            summary = _server_summary(model.server)
            facts = []
            actions.append((tr("Change…"), self.server_requested.emit))
        else:
            actions.append((tr("Check the file"), lambda: self._transfers.check(model)))
        if model.provided:
            facts.append(tr("Provided for everyone on this computer"))
        else:
            actions.append((tr("Remove"), lambda: self._confirm_removal(model)))
        badge = tr("In use") if in_use else tr("Office server") if model.server else tr("Installed")
        if model.in_place:
            facts.append(tr("Used where it is"))
        return ModelCard(model.name, summary, " · ".join(facts), actions, badge, estimate=estimate)

    def _found_card(self, found: ExternalModel) -> ModelCard:
        if found.needs_ollama:
            return self._ollama_card(found)
        return ModelCard(
            found.name,
            tr("Found in {origin}. It is used where it is, with no download.", origin=found.origin),
            tr("{size} on disk", size=formatting.size(found.bytes)),
            [(tr("Use"), lambda: self._transfers.use_in_place(found))],
            tr("Already on this computer"),
        )

    def _ollama_card(self, found: ExternalModel) -> ModelCard:
        policy = self._models.policy
        size = tr("{size} on disk", size=formatting.size(found.bytes))
        if policy.office_server or not policy.allows_server:
            summary = tr("Only Ollama can run this file, and your organization forbids that.")
            return ModelCard(found.name, summary, size, [], tr("Needs Ollama"))
        summary = tr("Only Ollama can run this file. Hearthside can use it while Ollama is open.")
        action = (tr("Use through Ollama…"), lambda: self.ollama_requested.emit(found.name))
        return ModelCard(found.name, summary, size, [action], tr("Needs Ollama"))

    def _listed_card(self, model: CatalogModel) -> ModelCard:
        overview = self.overview or ModelsOverview()
        transfer = self._transfers.current
        estimate = overview.estimates.get(model.id)
        facts = [describe_download(model)]
        if model in self._models.offered() and overview.suitable and model not in overview.suitable:
            facts.append(
                tr("Too large for this computer")
                if estimate and estimate.fit == "too large"
                else tr("Too slow or large for this computer")
            )
        elif estimate:
            facts.append(estimate.fit_in_words)
        badge = tr("Recommended for this computer") if overview.suitable[:1] == [model] else ""
        if not badge and model == self.featured and self.is_second_best:
            badge = tr("The best model that can be had instead")
        arrived = self._models.downloaded(model)
        actions: list[Action] = [
            (tr("Resume") if arrived else tr("Download"), lambda: self._transfers.get(model))
        ]
        if transfer and transfer.wanted == model:
            actions = [(tr("Pause"), self._transfers.pause)]
        elif arrived:
            actions.append((tr("Discard"), lambda: self.removal_confirmed.emit(model.id)))
        prominent = model == self.featured and transfer is None
        lines = [" · ".join(facts)]
        if self.followed_by and model in self._models.obtainable():
            size = formatting.size(download_bytes(self.followed_by))
            lines.append(
                tr("Plus {size} for finding and checking answers in your files", size=size)
            )
        card = ModelCard(
            model.name,
            shown_summary(model.summary),
            "\n".join(lines),
            actions,
            badge,
            prominent,
            estimate,
        )
        if arrived:
            total = model.download_bytes
            card.show_progress(describe_pause(arrived, total), arrived / total)
        return card

    def _confirm_removal(self, model: InstalledModel) -> None:
        if model.server:
            effect = tr("Its key is forgotten. Your chats stay as they are.")
        elif model.in_place:
            effect = tr("Its file stays where it is. Your chats stay as they are.")
        else:
            size = formatting.size(model.bytes)
            effect = tr("This frees {size}. Your chats stay as they are.", size=size)
        confirm(
            self,
            tr("Remove {name}?", name=model.name),
            effect,
            tr("Remove"),
            lambda: self.removal_confirmed.emit(model.id),
        )


def _server_summary(server: OfficeServer) -> str:
    if office_server.is_encrypted(server):
        return tr(
            "While it is in use: Your messages and documents are sent to the office server {host}.",
            host=server.host,
        )
    return tr(
        "While it is in use: Your messages and documents are sent to the office server {host},"
        " without encryption.",
        host=server.host,
    )
