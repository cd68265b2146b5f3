"""The bar under any task: how far it has come, with Stop and Resume."""

from typing import Generic, cast

from PySide6.QtWidgets import QFrame, QLabel, QLayout

from hearthside.chat.tasks.kinds import KindOfTask
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.widgets import Button, ProgressBar, column, label, row


class TaskBar(QFrame, Generic[KindOfTask]):
    """Shows a task's progress. Subclasses with more controls are listed in `bar_registry.py`."""

    def __init__(self, actions: MessageActions, status: QLabel | None = None) -> None:
        super().__init__()
        self.setProperty("look", "progress")
        self._actions = actions
        self._state = MessageState(Message("", None, "assistant", ""))
        self.status = status or label(look="strong", wrap=True)
        self._progress = ProgressBar(tr("Share of the text done"))
        self._resume = Button(
            tr("Resume"), lambda: actions.resume(self._reply), icon="continue", look="quiet"
        )
        self._stop = Button(
            tr("Stop"), lambda: actions.stop_writing(self._reply), icon="stop", look="quiet"
        )
        self.setLayout(self._build_layout())

    def present(self, state: MessageState) -> None:
        self._state = state
        self._stop.setVisible(state.is_live)
        self._resume.setVisible(not (state.is_live or self._is_done or state.error))
        self._progress.show_fraction(None if self._is_done else self._task.fraction_done)
        if state.progress:
            self.status.setText(self._task.progress_text(state.progress.time_left))
        elif state.is_live:
            self.status.setText(self._starting_text())
        elif self._is_done:
            self.status.setText(self._done_text())
        else:
            self.status.setText(self._stopped_text(self._reply.finish == "cancelled"))

    def follow_link(self, number: int) -> None:
        """Acts on a click on a link that the task put in its result."""

    @property
    def _reply(self) -> Message:
        return self._state.message

    @property
    def _task(self) -> KindOfTask:
        return cast(KindOfTask, self._reply.task)

    @property
    def _is_done(self) -> bool:
        return self._reply.finish == "stop"

    def _build_layout(self) -> QLayout:
        top = row(self.status, self._resume, self._stop, spacing=2)
        top.setStretch(0, 1)
        return column(top, self._progress, spacing=8, margins=(10, 12))

    def _starting_text(self) -> str:
        return tr("Getting ready…")

    def _done_text(self) -> str:
        return tr("Done")

    def _stopped_text(self, was_cancelled: bool) -> str:
        done = self._task.fraction_done
        if was_cancelled:
            return tr("Stopped at {done:.0%}", done=done)
        return tr("Interrupted at {done:.0%}", done=done)


class InstantBar(TaskBar[KindOfTask]):
    """Holds the controls under a result that is made whole, and so has no progress to show."""

    def __init__(self, actions: MessageActions) -> None:
        super().__init__(actions)
        self.setProperty("look", "")

    def present(self, state: MessageState) -> None:
        self._state = state

    def _build_controls(self) -> QLayout:
        raise NotImplementedError

    def _build_layout(self) -> QLayout:
        # The widgets for progress still need an owner.
        unused = (self.status, self._progress, self._resume, self._stop)
        layout = column(self._build_controls(), *unused, spacing=8)
        for each in unused:
            each.hide()
        return layout
