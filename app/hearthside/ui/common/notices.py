"""Messages that appear in place, each with buttons for the next step."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.ui.common.accessibility import announce
from hearthside.ui.common.widgets import Button, Symbol, column, discard, label, row

Action = tuple[str, Callable[[], object]]


def explain(error: BaseException) -> tuple[str, str]:
    """Returns two texts for an error: what happened, and what to do about it."""
    if isinstance(error, UserError):
        return error.happened, error.remedy
    return (
        tr("Something went wrong in Hearthside. It is not anything that you did."),
        tr("Try again. The details are in the log, which Settings can open."),
    )


class NoticeCard(QFrame):
    """One notice with its buttons. It is styled as an error if it has a `detail`."""

    def __init__(
        self,
        text: str,
        detail: str = "",
        actions: Sequence[Action] = (),
        on_close: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.text = f"{text} {detail}".strip()
        self.setProperty("look", "error" if detail else "info")
        self.setAccessibleName(self.text)
        symbol = Symbol("warning", "danger", 20) if detail else Symbol("info", "muted", 20)
        words = column(spacing=3)
        for line, look in ((text, "strong" if detail else ""), (detail, "")):
            if line:
                words.addWidget(part := label(line, look, wrap=True))
                part.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
                # A long path must not push the window wider.
                part.setMinimumWidth(80)
        buttons = [Button(name, action) for name, action in actions]
        layout = row(spacing=10, margins=(12, 8, 12, 14) if detail else (6, 8, 6, 14))
        edge = Qt.AlignmentFlag.AlignTop if detail else Qt.AlignmentFlag.AlignVCenter
        layout.addWidget(symbol, 0, edge)
        layout.addLayout(words, 1)
        if buttons and detail:
            words.addLayout(row(*buttons, None, margins=(6, 0, 0, 0)))
        elif buttons:
            layout.addLayout(row(*buttons))
        if on_close:
            layout.addWidget(
                Button("", on_close, icon="close", look="quiet", name=tr("Dismiss")), 0, edge
            )
        self.setLayout(layout)


class Notices(QWidget):
    """A stack of notices, one for each topic: a new notice replaces the last on its topic."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[str, NoticeCard] = {}
        self._layout = column()
        self.setLayout(self._layout)
        self.hide()

    def inform(self, topic: str, text: str, actions: Sequence[Action] = ()) -> None:
        self._put(topic, text, "", actions)

    def alert(self, topic: str, error: BaseException, actions: Sequence[Action] = ()) -> None:
        self._put(topic, *explain(error), actions)

    def report(self, topic: str, outcome: str | UserError) -> None:
        if isinstance(outcome, UserError):
            self.alert(topic, outcome)
        else:
            self.inform(topic, outcome)

    def dismiss(self, topic: str) -> None:
        if card := self.cards.pop(topic, None):
            discard(card)
            self.setVisible(bool(self.cards))

    def _put(self, topic: str, text: str, detail: str, actions: Sequence[Action]) -> None:
        self.dismiss(topic)
        self.cards[topic] = NoticeCard(text, detail, actions, lambda: self.dismiss(topic))
        self._layout.addWidget(self.cards[topic])
        self.show()
        announce(self, self.cards[topic].text)
