"""The bar under a comparison, which swaps its two versions or saves it."""

from PySide6.QtWidgets import QLayout

from hearthside.common.i18n import tr
from hearthside.features.compare.task import Comparison
from hearthside.ui.common.flow_layout import Flow
from hearthside.ui.common.message_state import MessageState
from hearthside.ui.common.widgets import Button
from hearthside.ui.tasks.task_bar import InstantBar


class ComparisonBar(InstantBar[Comparison]):
    def present(self, state: MessageState) -> None:
        super().present(state)
        for button in self._buttons:
            button.setVisible(bool(self._task.changes))

    def _build_controls(self) -> QLayout:
        def swap() -> None:
            self._actions.update_task(self._reply, self._task.swapped())

        self._buttons = (
            Button(
                tr("Save with tracked changes…"),
                lambda: self._actions.save_reply(self._reply),
                look="chip",
            ),
            Button(tr("Swap older and newer"), swap, look="chip"),
        )
        return Flow(*self._buttons, is_centred=False)
