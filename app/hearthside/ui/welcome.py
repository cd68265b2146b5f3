"""What an empty chat shows."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from hearthside.ui.widgets import Button, column, label, logo, row

# A button's text, and the opening that it puts in the message box.
_SUGGESTIONS = {
    "Draft an email": "Write a short, polite email that ",
    "Explain something": "Explain in plain words: ",
    "Plan a meeting": "Write an agenda for a 30-minute meeting about ",
}


class Welcome(QWidget):
    suggested = Signal(str)
    summary_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lead = label(look="muted", wrap=True)
        lines = [logo(52), label("How can I help?", "hero"), self._lead]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [self._suggestion(text, opening) for text, opening in _SUGGESTIONS.items()]
        choose = Button(
            "Summarize a document", self.summary_requested.emit, icon="document", look="suggestion"
        )
        rows = (row(None, choose, None), row(None, *buttons, None))
        self.setLayout(column(None, *lines, 14, *rows, None, margins=(12,)))

    def set_private(self, is_private: bool) -> None:
        stays = " Everything stays on this computer." * is_private
        self._lead.setText(f"Drop a document for a summary.{stays}")

    def _suggestion(self, text: str, opening: str) -> Button:
        return Button(text, lambda: self.suggested.emit(opening), look="suggestion")
