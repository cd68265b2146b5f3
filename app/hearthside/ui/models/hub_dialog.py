"""The dialog that looks up a Hugging Face model by name, and offers a choice of its files."""

import threading
from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.errors import CancelledError
from hearthside.common.i18n import tr
from hearthside.features.models.hub_browser import Offer, look_up
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.progress import Progress, ProgressTracker
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import AskingDialog, text_field
from hearthside.ui.common.widgets import clear, column, frame, label
from hearthside.ui.models.model_card import ModelCard

_COUNTDOWN_STEP_S = 10


class HubDialog(AskingDialog):
    """Looks up a Hugging Face model, and downloads the file that the user picks."""

    def __init__(
        self,
        parent: QWidget,
        application: Application,
        bridge: Bridge,
        download: Callable[[CatalogModel], object],
    ) -> None:
        name = text_field(tr("Name or link"), "unsloth/Qwen3.5-4B-GGUF")
        kinds = QComboBox()
        card = column()
        kinds.setAccessibleName(tr("Kind of file"))
        lead = tr(
            "One model comes in several sizes. Fewer bits make it quicker, and a little less exact."
        )
        choice = frame("", column(label(lead, "muted", wrap=True), kinds, card))
        hint = label(tr("Paste the address of a model's page, or its name."), "muted", wrap=True)
        super().__init__(
            parent, tr("Get a model from Hugging Face"), column(hint, name), choice, bridge
        )
        self.name = name
        self.kinds = kinds
        self._card = card
        self._application = application
        self._download = download
        # Set once the latest look-up is no longer wanted.
        self._dropped = threading.Event()
        self.least_size.setWidth(640)
        self.start_over(tr("Look it up"))
        name.textChanged.connect(lambda: self.start_over(tr("Look it up")))
        kinds.currentIndexChanged.connect(self._describe)
        name.setFocus()

    def ask(self) -> None:
        application, bridge, text = self._application, self.bridge, self.name.text()
        self._dropped.set()
        dropped = self._dropped = threading.Event()
        shown_s = 0.0

        def show_wait(progress: Progress) -> None:
            nonlocal shown_s
            left_s = progress.seconds_left or 0
            # A screen reader reads out each notice, so the countdown moves in steps.
            if not dropped.is_set() and not 0 < shown_s - left_s < _COUNTDOWN_STEP_S:
                shown_s = left_s
                self._notices.inform("asking", progress.describe())

        def work() -> Offer | None:
            tracker = ProgressTracker(
                lambda progress: bridge.post(lambda: show_wait(progress)), dropped.is_set
            )
            try:
                return look_up(application.models, application.estimator(), text, tracker)
            except CancelledError:
                return None

        self.wait_for(work, self._offer_choices, tr("Asking the hub…"))

    def start_over(self, action: str) -> None:
        self._dropped.set()
        super().start_over(action)

    def done(self, result: int) -> None:
        self._dropped.set()
        super().done(result)

    def finish(self) -> None:
        self._download(self._offer.choices[self.kinds.currentIndex()].model)

    def _offer_choices(self, offer: Offer | None) -> None:
        if offer is None:
            return
        self._offer = offer
        self.kinds.clear()
        for choice in offer.choices:
            facts = [choice.label, formatting.size(choice.model.download_bytes)]
            if choice == offer.advised:
                facts.append(tr("Recommended"))
            self.kinds.addItem(" · ".join(facts))
        self.kinds.setCurrentIndex(offer.choices.index(offer.wanted))
        self.show_answer(tr("Download"))

    def _describe(self, index: int) -> None:
        clear(self._card)
        if index >= 0:
            choice = self._offer.choices[index]
            model = choice.model
            estimate = choice.estimate
            badge = tr("Recommended for this computer") if choice == self._offer.advised else ""
            size = tr("{size} download", size=formatting.size(model.download_bytes))
            facts = f"{size} · {estimate.fit_in_words}"
            self._card.addWidget(
                ModelCard(model.name, model.summary, facts, [], badge, estimate=estimate)
            )
