"""The screen that an empty chat shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from hearthside.common.i18n import tr
from hearthside.ui.common.flow_layout import Flow
from hearthside.ui.common.notices import Action
from hearthside.ui.common.widgets import Button, Sheet, clear, column, frame, label, logo

# A button's text, and the opening that it puts in the message box.
_SUGGESTIONS = {
    tr("Draft an email"): tr("Write a short, polite email that "),
    tr("Explain something"): tr("Explain in plain words: "),
}
# What can be dropped, and what comes of it.
_GUIDE = {
    tr("A document, scan or email"): tr("A summary, then answers to your questions"),
    tr("A spreadsheet"): tr("Figures, such as “total by department”"),
    tr("A pile of invoices"): tr("One table of suppliers, dates and totals"),
    tr("Two versions of a file"): tr("Every change between them"),
    tr("A recording"): tr("A transcript and minutes"),
}
_WIDTH = 620


class Welcome(Sheet):
    """Greets the user in an empty chat, with buttons for ways to begin."""

    suggested = Signal(str)
    summary_requested = Signal()
    prompts_requested = Signal()

    def __init__(self) -> None:
        super().__init__(tr("New chat"))
        self._lead = label(look="muted", wrap=True)
        self._jobs = Flow()
        lines = [logo(52), label(tr("How can I help?"), "hero"), self._lead]
        caption = label(tr("Or work on a text of any length"), "section")
        for line in (*lines, caption):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [self._suggestion(text, opening) for text, opening in _SUGGESTIONS.items()]
        choose = Button(
            tr("Summarize a document"),
            self.summary_requested.emit,
            icon="document",
            look="suggestion",
        )
        starts = frame("", Flow(choose, *buttons))
        jobs = frame("", self._jobs)
        body = column(*lines, 8, _guide(), 12, starts, 12, caption, jobs)
        self.fill(body, _WIDTH, margins=(8, 12))
        self.set_centred(True)

    def invite(self, folders: Sequence[str], is_private: bool) -> None:
        """Says that everything stays on this computer, but only while that is true."""
        invitation = tr("Ask a question below, or drop your files here.")
        if folders:
            invitation = tr("Ask about {names}, or drop a document.", names=", ".join(folders))
        promise = tr("Everything stays on this computer.")
        self._lead.setText(f"{invitation}\n{promise}" if is_private else invitation)

    def offer(self, jobs: Sequence[Action]) -> None:
        """Shows a button for each text job, and one for adding the user's own prompts."""
        clear(self._jobs)
        for job in jobs:
            self._jobs.addWidget(Button(*job, look="chip"))
        self._jobs.addWidget(
            Button(tr("Your own…"), self.prompts_requested.emit, icon="plus", look="chip")
        )

    def _suggestion(self, text: str, opening: str) -> Button:
        return Button(text, lambda: self.suggested.emit(opening), look="suggestion")


def _guide() -> QFrame:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(4)
    for at, (dropped, result) in enumerate(_GUIDE.items()):
        name = label(dropped, wrap=True)
        name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(name, at, 0)
        grid.addWidget(label(result, "muted", wrap=True), at, 1)
    grid.setColumnStretch(0, 4)
    grid.setColumnStretch(1, 5)
    return frame("", grid)
