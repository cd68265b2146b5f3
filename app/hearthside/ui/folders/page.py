"""The page on which folders are remembered, watched as they are read, and forgotten."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from hearthside.app.application import Application
from hearthside.attachments.input_files import InputFile
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.folders import RememberedFolder
from hearthside.folder_index.watcher import FoldersChanged
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import choose_folder, confirm
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.policy_locks import lock_note
from hearthside.ui.common.widgets import Button, Sheet, clear, column, label, row
from hearthside.ui.folders.card import FolderCard

_WIDTH = 760
_LEAD = tr(
    "Hearthside reads these folders once and keeps up with their changes, so that any chat can"
    " answer from them. The files are never changed."
)
_EMPTY = tr("No folder yet. Add the one with your handbook or your contracts, or drop it here.")
_LOCKED = tr("Your organization chooses which folders are remembered.")


class FoldersPage(Sheet):
    closed = Signal()
    # Replies in the store have lost their quotes.
    forgotten = Signal()

    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__(tr("Folders"))
        self._application, self._bridge = application, bridge
        self._watcher = application.folder_watcher
        self._cards: dict[RememberedFolder, FolderCard] = {}
        self.notices, self._list = Notices(), column(spacing=10)
        self._empty = label(_EMPTY, "muted", wrap=True)
        self._pause = Button("", self._toggle_pause, look="quiet")
        self._check = Button(
            tr("Check for changes"), self._watcher.look_again, icon="again", look="quiet"
        )
        add = Button(tr("Add a folder…"), self._choose, icon="plus", look="primary")
        back = Button(tr("Back to the chat"), self.closed.emit, icon="left", look="quiet")
        may_add = application.policy.own_folders
        self.fill(
            column(
                row(back, None),
                label(tr("Folders"), "hero"),
                label(_LEAD, "muted", wrap=True),
                4,
                row(add if may_add else lock_note(_LOCKED), None, self._check, self._pause),
                self.notices,
                self._empty if may_add else 0,
                self._list,
                spacing=10,
            ),
            _WIDTH,
        )
        self._may_add = may_add

    def present(self, changed: FoldersChanged) -> None:
        folders = [each.folder for each in changed.statuses]
        if folders != list(self._cards):
            clear(self._list)
            self._cards = {
                each.folder: FolderCard(each, partial(self._confirm_forgetting, each.folder))
                for each in changed.statuses
            }
            for card in self._cards.values():
                self._list.addWidget(card)
        for each in changed.statuses:
            self._cards[each.folder].present(each, changed.holdup)
        if self._may_add:
            self._empty.setVisible(not folders)
        is_paused = self._application.settings.folders_paused
        self._check.setVisible(bool(folders))
        self._pause.setVisible(is_paused or any(each.step for each in changed.statuses))
        self._show_pause()

    def take(self, files: Sequence[InputFile]) -> None:
        """Remembers the folders that are dropped on the page."""
        for each in files:
            self._add(each.source if isinstance(each.source, Path) else Path(each.name))

    def _choose(self) -> None:
        choose_folder(self, tr("Remember a folder"), self._add)

    def _add(self, path: Path) -> None:
        def finish(outcome: RememberedFolder | UserError) -> None:
            self.notices.dismiss("doing")
            if isinstance(outcome, UserError):
                self.notices.alert("outcome", outcome)
            self._watcher.look_again()

        self.notices.dismiss("outcome")
        self.notices.inform("doing", tr("Looking at {name}…", name=path.name))
        add = partial(self._application.remembered.add, path)
        self._bridge.attempt(add, finish, self, may_hang=True)

    def _toggle_pause(self) -> None:
        is_paused = not self._application.settings.folders_paused
        self._bridge.when_done(self._application.change_settings(folders_paused=is_paused))
        self._show_pause()

    def _show_pause(self) -> None:
        if self._application.settings.folders_paused:
            self._pause.present(tr("Resume"), "continue")
        else:
            self._pause.present(tr("Pause"), "stop")

    def _confirm_forgetting(self, folder: RememberedFolder) -> None:
        confirm(
            self,
            tr("Forget {name}?", name=folder.name),
            tr(
                "Hearthside erases what it has read there, and the quotes from it in your chats."
                " Your questions and the model's answers stay. The files are not touched."
            ),
            tr("Forget"),
            partial(self._forget, folder),
        )

    def _forget(self, folder: RememberedFolder) -> None:
        def finish(error: UserError | None) -> None:
            self.notices.dismiss("doing")
            self.notices.report("outcome", error or tr("Forgot {name}.", name=folder.name))
            self._watcher.look_again()
            self.forgotten.emit()

        # A reply that went on could quote the folder afterwards.
        self._application.sessions.stop_work_on(folder)
        self.notices.inform("doing", tr("Forgetting {name}…", name=folder.name))
        self._bridge.attempt(partial(self._application.forget_folder, folder), finish, self)
