"""In Settings: saving all chats to one file, and restoring them from one."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from hearthside.errors import UserError
from hearthside.services import all_chats
from hearthside.services.application import Application
from hearthside.ui.bridge import Bridge
from hearthside.ui.dialogs import choose_files
from hearthside.ui.exporting import Exporter
from hearthside.ui.notices import Notices
from hearthside.ui.widgets import Button, column, label, row
from hearthside.words import tr


class AllChats(QFrame):
    restored = Signal()

    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__()
        self._application, self._bridge, self._notices = application, bridge, Notices()
        self._exporter = Exporter(self, bridge, self._notices)
        buttons = row(
            Button(tr("Save all chats…"), self._save, icon="save"),
            Button(tr("Restore from a file…"), self._choose, icon="folder"),
            None,
        )
        self.setLayout(
            column(label(tr("Moving to another computer")), buttons, self._notices, spacing=6)
        )

    def _save(self) -> None:
        self._exporter.offer(
            tr("Hearthside chats"),
            all_chats.KINDS,
            lambda to: all_chats.save_all(self._application, to),
        )

    def _choose(self) -> None:
        kinds = tr("Hearthside chats (*.zip);;All files (*)")
        choose_files(self, tr("Restore chats"), lambda paths: self._restore(paths[0]), kinds)

    def _restore(self, source: Path) -> None:
        def tell(outcome: str | UserError) -> None:
            self._notices.report("export", outcome)
            self.restored.emit()

        self._notices.inform("export", tr("Restoring…"))
        self._bridge.attempt(
            lambda: all_chats.in_words(all_chats.restore(self._application, source)), tell, self
        )
