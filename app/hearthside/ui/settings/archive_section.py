"""The part of the Settings dialog that saves all chats to one file, and restores them."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from hearthside.app import chat_archive
from hearthside.app.application import Application
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import choose_files
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import Button, column, label, row


class ArchiveSection(QFrame):
    """The buttons that save all chats to an archive, and restore them from one."""

    restored = Signal()

    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__()
        self._application = application
        self._bridge = bridge
        self._notices = Notices()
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
            chat_archive.KINDS,
            lambda to: chat_archive.save_all(self._application, to),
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
            lambda: chat_archive.describe_restored(chat_archive.restore(self._application, source)),
            tell,
            self,
        )
