"""The buttons and figures under a message."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from hearthside.chat.tasks.task import task_of
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Role
from hearthside.ui.common.clipboard import CopyButton, copyable_message
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.widgets import Button, ElidedLabel, label, row


class MessageFooter(QFrame):
    """The row under a message: its buttons, its versions and, for a reply, its speed."""

    def __init__(self, role: Role, actions: MessageActions, message: Callable[[], Message]) -> None:
        """`message` gives what is on screen now, so that Copy and Save never lag behind it."""
        super().__init__()
        self._message = message
        self._actions = actions
        self._versions: tuple[str, ...] = ()
        self._copy = CopyButton(lambda: copyable_message(self._message()), tr("Copy this message"))
        self._previous = _button("", "left", lambda: self._step(-1), tr("Previous version"))
        self._position = label(look="muted")
        self._next = _button("", "right", lambda: self._step(1), tr("Next version"))
        versions = (self._previous, self._position, self._next)
        if role == "user":
            self._change = _button(tr("Edit"), "edit", lambda: actions.edit(self._message()))
            self.setLayout(row(None, *versions, self._copy, self._change, spacing=0))
            return
        self._change = _button(tr("Try again"), "again", lambda: actions.try_again(self._message()))
        self._continue = _button(
            tr("Continue"), "continue", lambda: actions.resume(self._message())
        )
        self._save = _button(
            tr("Save as…"), "save", lambda: actions.save_reply(self._message(), is_tracked=False)
        )
        self._print = _button(
            "", "print", lambda: actions.print_reply(self._message()), tr("Print this reply")
        )
        self._inspect = _button(
            tr("Look inside"), "inside", lambda: actions.inspect(self._message())
        )
        self._figures = ElidedLabel("small")
        self._figures.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        buttons = (self._copy, self._save, self._print, self._change, self._continue, self._inspect)
        layout = row(*buttons, *versions, 8, spacing=0)
        layout.addWidget(self._figures, 1)
        self.setLayout(layout)

    def present(self, state: MessageState) -> None:
        message = state.message
        self._versions = state.versions
        at = state.versions.index(message.id)
        count = len(state.versions)
        # An error's card has its own Try again, and there may be nothing else to offer.
        self.setVisible(not state.is_live and bool(message.text or count > 1 or not state.error))
        self._copy.setVisible(bool(message.text or message.sums))
        self._change.setEnabled(not state.busy)
        for part in (self._previous, self._position, self._next):
            part.setVisible(count > 1)
        if count > 1:
            self._position.setText(f"{at + 1}/{count}")
            self._previous.setEnabled(not state.busy and at > 0)
            self._next.setEnabled(not state.busy and at < count - 1)
        if message.role == "assistant":
            is_task = task_of(message) is not None
            unfinished = message.finish != "stop" and bool(message.text or message.reasoning)
            self._continue.setVisible(state.is_last and unfinished and not is_task)
            self._change.setVisible(not state.error and not is_task)
            self._save.setVisible(bool(message.text))
            self._print.setVisible(bool(message.text))
            # No model has had a part in an answer from a table.
            is_computed = is_task and not message.model
            self._inspect.setVisible(bool(message.text or message.reasoning) and not is_computed)
            self._figures.setText(_figures(message))

    def fit(self, width: int) -> None:
        """Shows the buttons with their text if that fits in `width`, or else as icons only."""
        buttons = self.findChildren(Button)
        layout = self.layout()
        assert layout
        for is_terse in (False, True):
            for button in buttons:
                button.set_terse(is_terse)
            layout.invalidate()
            if layout.minimumSize().width() <= width:
                return

    def _step(self, direction: int) -> None:
        at = self._versions.index(self._message().id)
        self._actions.show_version(self._versions[at + direction])


def _button(text: str, icon: str, action: Callable[[], None], name: str = "") -> Button:
    return Button(text, action, icon=icon, look="quiet", name=name)


def _figures(reply: Message) -> str:
    stats = reply.stats
    if not stats or not stats.decode_tok_s:
        return ""
    if task_of(reply):
        return tr(
            "Took {duration} · {model}",
            duration=formatting.duration(stats.total_s),
            model=reply.model,
        )
    return tr(
        "{decode_tok_s:.0f} tokens/s · first token {first_token_s:.1f} s · {model}",
        decode_tok_s=stats.decode_tok_s,
        first_token_s=stats.first_token_s,
        model=reply.model,
    )
