"""One model on the models page."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from hearthside.ui.notices import Action
from hearthside.ui.widgets import Button, ProgressBar, column, label, row


class ModelCard(QFrame):
    def __init__(
        self,
        name: str,
        summary: str,
        facts: str,
        actions: Sequence[Action],
        badge: str = "",
        prominent: bool = False,
    ) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(name)
        lines = ((badge, "badge"), (name, "title"), (summary, ""), (facts, "muted"))
        words = column(*(label(text, look, wrap=True) for text, look in lines if text), spacing=3)
        buttons = [Button(*action, look="primary" if prominent else "") for action in actions]
        top = row(words, 8, *buttons)
        top.setStretch(0, 1)
        self._bar, self.status = ProgressBar(f"Progress of {name}"), label(look="muted")
        self.setLayout(column(top, self._bar, self.status, spacing=10, margins=(16, 18)))
        self.show_progress("", None)

    def show_progress(self, text: str, fraction: float | None) -> None:
        self._bar.show_fraction(fraction)
        self.status.setText(text)
        self.status.setVisible(bool(text))
