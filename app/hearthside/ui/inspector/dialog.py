"""The dialog that shows a text as tokens, and for a reply also where its time went."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from hearthside.chat import latency
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Token
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.widgets import Button, ProgressBar, column, frame, label, row
from hearthside.ui.inspector.token_view import BANDS, TokenView, look_of
from hearthside.ui.transcript.text_views import PlainView

CAUTION = tr(
    "The shading is how likely the model found each token, not whether it is true. A confident"
    " model can be wrong."
)
_TOKENS = tr("A model reads and writes in tokens: whole words, or parts of them.")
_PAGE = 2000


class InspectorDialog(Dialog):
    """Shows a text's tokens a page at a time and, for a reply, where its time went."""

    def __init__(self, parent: QWidget, title: str, font: QFont, reply: Message | None) -> None:
        view = TokenView()
        remark = label(tr("Loading…"), "small", wrap=True)
        view.setFont(font)
        view.setMinimumHeight(90)
        detail = label(tr("Point at a token, or use the arrow keys."), "quote", wrap=True)
        detail.setFixedHeight(2 * detail.fontMetrics().lineSpacing() + 20)
        back = Button(
            "", lambda: self._turn(-1), icon="left", look="quiet", name=tr("Earlier tokens")
        )
        forward = Button(
            "", lambda: self._turn(1), icon="right", look="quiet", name=tr("Later tokens")
        )
        legend = _legend(parent.font())
        place = label(look="small")
        body = column(
            label(CAUTION if reply else _TOKENS, "muted", wrap=True),
            view,
            row(legend, None, back, place, forward, spacing=2),
            remark,
            detail,
            spacing=6,
        )
        body.setStretch(1, 1)
        if reply and reply.stats and reply.stats.total_s:
            body.addWidget(frame("card", _timing(reply)))
        super().__init__(parent, title, body, tr("Close"), can_cancel=False)
        self.view = view
        self.remark = remark
        self.detail = detail
        self._back = back
        self._place = place
        self._forward = forward
        self._legend = legend
        self._tokens: Sequence[Token] = ()
        self._start = 0
        view.pointed.connect(detail.setText)
        self._turn(0)
        self.least_size = QSize(760, 620 if reply else 480)

    def show_tokens(self, tokens: Sequence[Token], remark: str = "") -> None:
        self._tokens = tokens
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))
        self._turn(0)
        self.view.setFocus()

    def _turn(self, direction: int) -> None:
        start = self._start = self._start + direction * _PAGE
        shown = self._tokens[start : start + _PAGE]
        count = len(self._tokens)
        self.view.present(shown)
        self._legend.setVisible(any(token.chance is not None for token in shown))
        for button, has_more in ((self._back, start > 0), (self._forward, start + _PAGE < count)):
            button.setVisible(count > _PAGE)
            button.setEnabled(has_more)
        total = sum(token.id >= 0 for token in self._tokens)
        if count > _PAGE:
            self._place.setText(tr("From {start:,} of {n:,} token(s)", "", total, start=start + 1))
        else:
            self._place.setText(tr("{n:,} token(s)", "", total))


def _legend(font: QFont) -> QWidget:
    legend = PlainView(font)
    legend.setAccessibleName(tr("What the shading means"))
    legend.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    cursor = QTextCursor(legend.document())
    for least, caption, *_ in BANDS:
        cursor.insertText(f"\u00a0{caption}\u00a0", look_of(least, 1))
        cursor.insertText("  ", QTextCharFormat())
    legend.set_width(legend.fontMetrics().horizontalAdvance(legend.toPlainText()) + 8)
    return legend


def _timing(reply: Message) -> QLayout:
    assert reply.stats
    grid = QGridLayout()
    parts = latency.split_wait(reply.stats)
    whole_s = sum(wait.seconds for wait in parts)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    for at, wait in enumerate(parts):
        bar = ProgressBar(wait.caption)
        grid.addWidget(label(wait.caption), at, 0)
        grid.addWidget(bar, at, 1)
        grid.addWidget(label(tr("{seconds:,.1f} s", seconds=wait.seconds), "muted"), at, 2)
        bar.setValue(round(1000 * wait.seconds / (whole_s or 1)))
    heading = label(tr("Why was this slow?"), "section")
    advice = latency.advice(reply)
    return column(heading, grid, label(advice, "strong", wrap=True), spacing=6, margins=(10, 14))
