"""The card that shows one model on the models page, with its buttons and progress."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLayout

from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.features.models.estimates import ModelEstimate
from hearthside.model_library.catalog import CatalogModel
from hearthside.ui.common.notices import Action
from hearthside.ui.common.widgets import Button, ProgressBar, column, frame, label, row


class ModelCard(QFrame):
    def __init__(
        self,
        name: str,
        summary: str,
        facts: str,
        actions: Sequence[Action],
        badge: str = "",
        prominent: bool = False,
        estimate: ModelEstimate | None = None,
    ) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(name)
        lines = ((badge, "badge"), (name, "title"), (summary, ""), (facts, "muted"))
        words = column(*(label(text, look, wrap=True) for text, look in lines if text), spacing=3)
        buttons = [
            Button(*action, look="quiet" if at else "primary" if prominent else "")
            for at, action in enumerate(actions)
        ]
        top = row(words, 8, *buttons, spacing=4)
        top.setStretch(0, 1)
        self._bar = ProgressBar(tr("Progress of {name}", name=name))
        self.status = label(look="muted")
        middle = [frame("figures", _figures(estimate))] if estimate else []
        self.setLayout(column(top, *middle, self._bar, self.status, spacing=10, margins=(16, 18)))
        self.show_progress("", None)

    def show_progress(self, text: str, fraction: float | None) -> None:
        self._bar.show_fraction(fraction)
        self.status.setText(text)
        self.status.setVisible(bool(text))


def describe_download(*models: CatalogModel) -> str:
    size = formatting.size(sum(model.download_bytes for model in models))
    if any(model.needs_conversion for model in models):
        installed = formatting.size(sum(model.disk_bytes for model in models))
        return tr("{size} download, {installed} once installed", size=size, installed=installed)
    return tr("{size} download", size=size)


def describe_pause(arrived: int, total: int) -> str:
    return tr(
        "Paused at {size} of {total}", size=formatting.size(arrived), total=formatting.size(total)
    )


def _figures(estimate: ModelEstimate) -> QLayout:
    layout = row(margins=(8, 12))
    for figure, caption in estimate.figures:
        layout.addLayout(column(label(figure, "strong"), label(caption, "small"), spacing=0), 1)
    layout.addWidget(label(estimate.source_in_words, "small"))
    return layout
