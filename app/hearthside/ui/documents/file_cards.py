"""Shows files as cards: in the message box, and on the message that they were sent with."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from hearthside.common import formatting
from hearthside.common.i18n import ENGLISH, current_language, tr
from hearthside.common.text import without_overrides
from hearthside.documents.document import shown_note
from hearthside.domain.documents import Attachment
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.widgets import (
    Button,
    ElidedLabel,
    ProgressBar,
    Symbol,
    clear,
    column,
    label,
    row,
)

Handler = Callable[[Attachment], object]

# More would push the conversation off a small screen; the rest are one click away.
_MOST_CARDS = 3
_MOST_REMARKS = 2
# Between figures that each stand alone.
_SEPARATOR = " · "


def figures(attachment: Attachment) -> str:
    """Lists a file's length in pages, words and tokens."""
    words = formatting.counted(attachment.words, "word")
    tokens = tr("~{tokens:,} tokens", tokens=attachment.tokens)
    return formatting.capitalized(_SEPARATOR.join([attachment.extent, words, tokens]))


def remarks(attachment: Attachment) -> list[str]:
    if not attachment.has_text:
        return [gap.reason for gap in attachment.unread]
    places: dict[str, list[str]] = {}
    for gap in attachment.unread:
        places.setdefault(gap.reason, []).append(gap.place)
    unread = [
        tr("Not read: {names}. {reason}", names=", ".join(where), reason=reason)
        for reason, where in places.items()
    ]
    return [*unread, *map(shown_note, attachment.notes)]


class FileCard(QFrame):
    def __init__(
        self, name: str, detail: str, is_faulty: bool = False, icon: str = "document"
    ) -> None:
        super().__init__()
        self.setProperty("look", "error" if is_faulty else "file")
        self.setAccessibleName(f"{name}. {detail}")
        symbol = Symbol("warning", "danger", 28) if is_faulty else Symbol(icon, "accent", 28)
        self.name, self.detail = ElidedLabel("strong"), ElidedLabel("small")
        self.name.setText(name)
        self.detail.setText(detail)
        self._bar: ProgressBar | None = None
        self._row = row(spacing=10)
        self._row.addLayout(column(self.name, self.detail, spacing=1), 1)
        # Remarks run on under the buttons, which would leave them little room.
        self._words = column(self._row, spacing=3)
        whole = row(spacing=10, margins=(8, 6, 8, 10))
        whole.addWidget(symbol, 0, Qt.AlignmentFlag.AlignTop)
        whole.addLayout(self._words, 1)
        self.setLayout(whole)
        # Only now: with no parent yet, it would have been shown as a window of its own.
        self.detail.setVisible(bool(detail))

    def show_fraction(self, fraction: float | None) -> None:
        if self._bar is None and fraction is not None:
            self._words.addWidget(bar := ProgressBar(tr("Progress")))
            self._bar = bar
        if self._bar:
            self._bar.show_fraction(fraction)

    def add_remark(self, text: str) -> None:
        self._words.addWidget(line := label(text, "small", wrap=True))
        line.setMinimumWidth(80)

    def add_button(self, button: Button) -> None:
        self._row.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)


class FileCards(QWidget):
    def __init__(
        self,
        on_open: Handler | None,
        on_remove: Handler | None = None,
        on_menu: Callable[[Attachment, QWidget], object] | None = None,
        on_resume: Handler | None = None,
    ) -> None:
        super().__init__()
        self._on_resume = on_resume
        self._on_open, self._on_remove, self._on_menu = on_open, on_remove, on_menu
        self._attachments: Sequence[Attachment] = ()
        self._shown: list[Attachment] = []
        self._rest_card: FileCard | None = None
        self._layout = column(spacing=6)
        self.setLayout(self._layout)
        self.hide()

    def present(self, attachments: Sequence[Attachment]) -> None:
        if attachments == self._attachments:
            return
        self._attachments, shown = attachments, list(attachments)
        if len(shown) > _MOST_CARDS:
            # Trouble first, so that it is never the part that is folded away.
            shown = sorted(shown, key=lambda each: (each.has_text, not each.unread))
            shown = shown[: _MOST_CARDS - 1]
        # Hundreds of files arrive in a burst, and Qt frees old cards only after it.
        if shown == self._shown and self._rest_card:
            self._layout.removeWidget(self._rest_card)
            self._rest_card.hide()
            self._rest_card.deleteLater()
            cards = []
        else:
            clear(self._layout)
            cards = list(map(self._card, shown))
            tables = [at for at, each in enumerate(shown) if each.genre == "table"]
            if tables and current_language().code != ENGLISH:
                remark = tr("Questions about spreadsheets are understood only in English.")
                cards[tables[0]].add_remark(remark)
        ids = {each.id for each in shown}
        rest = [each for each in attachments if each.id not in ids]
        self._shown, self._rest_card = shown, self._rest(rest) if rest else None
        cards += filter(None, [self._rest_card])
        for card in cards:
            self._layout.addWidget(card)
            # Qt would show it at its next event, too late for it to be measured.
            card.show()
        self.setVisible(bool(shown))

    def _card(self, attachment: Attachment) -> FileCard:
        detail = figures(attachment) if attachment.has_text else ""
        icon = "recording" if attachment.is_recording else "document"
        card = FileCard(attachment.name, detail, not attachment.has_text, icon)
        lines = remarks(attachment)
        is_cut = len(lines) > _MOST_REMARKS or any(len(line) > 240 for line in lines)
        if is_cut:
            card.add_remark(tr("Not all of it was read: {n:,} remark(s).", "", len(lines)))
            card.add_button(Button(tr("Details"), lambda: self._list([attachment]), look="quiet"))
        # The last note stays in sight, since it is the one that warns of a picture.
        for line in map(shown_note, attachment.notes[-1:]) if is_cut else lines:
            card.add_remark(line)
        if attachment.is_unfinished and (on_resume := self._on_resume):
            name = tr("Resume transcribing {name}", name=attachment.name)
            card.add_button(Button(tr("Resume"), lambda: on_resume(attachment), name=name))
        if attachment.has_text and (on_open := self._on_open):
            name = tr("Open {name}", name=attachment.name)
            card.add_button(
                Button(tr("Open"), lambda: on_open(attachment), look="quiet", name=name)
            )
        if attachment.has_text and (on_menu := self._on_menu):
            name = tr("Proofread, shorten or translate {name}", name=attachment.name)
            more = Button(
                "", lambda: on_menu(attachment, more), icon="more", look="quiet", name=name
            )
            card.add_button(more)
        self._offer_removal(card, [attachment], tr("Remove {name}", name=attachment.name))
        return card

    def _rest(self, rest: Sequence[Attachment]) -> FileCard:
        detail = formatting.counted(sum(each.words for each in rest), "word")
        if faulty := sum(bool(each.unread) for each in rest):
            detail += _SEPARATOR + tr("{faulty:,} not read in full", faulty=faulty)
        card = FileCard(formatting.counted(len(rest), "more file"), detail)
        card.add_button(Button(tr("Show all"), lambda: self._list(self._attachments), look="quiet"))
        self._offer_removal(card, rest, tr("Remove these files"))
        return card

    def _offer_removal(self, card: FileCard, attachments: Sequence[Attachment], name: str) -> None:
        if remove := self._on_remove:
            action = lambda: list(map(remove, attachments))  # noqa: E731
            card.add_button(Button("", action, icon="close", look="quiet", name=name))

    def _list(self, attachments: Sequence[Attachment]) -> None:
        entries = (
            "\n".join([each.name, *([figures(each)] if each.has_text else []), *remarks(each)])
            for each in attachments
        )
        text = without_overrides("\n\n".join(entries))
        box = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
        box.setAccessibleName(tr("Files"))
        box.setMinimumSize(520, 300)
        title = formatting.counted(len(attachments), "file")
        Dialog(self, title, column(box), tr("Close"), can_cancel=False).open()
