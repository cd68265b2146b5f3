"""The card that shows one remembered folder, and how far it has been read."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from hearthside.common import formatting
from hearthside.common.i18n import moment, tr
from hearthside.common.text import storable
from hearthside.domain.grids import Cell, Grid
from hearthside.domain.region_names import region_name
from hearthside.folder_index.watcher import FolderStatus, describe_step
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.policy_locks import lock_note
from hearthside.ui.common.widgets import Button, ElidedLabel, ProgressBar, column, label, row
from hearthside.ui.tasks.grid_view import GridView


class FolderCard(QFrame):
    def __init__(self, status: FolderStatus, forget: Callable[[], object]) -> None:
        super().__init__()
        folder = status.folder
        self._status = status
        self._fault = ""
        self.setProperty("look", "card")
        self.setAccessibleName(folder.name)
        title, place = ElidedLabel("title"), ElidedLabel("muted")
        title.setText(folder.name)
        place.setText(storable(str(folder.path)))
        self._state = label(wrap=True)
        self._bar = ProgressBar(tr("Progress of {name}", name=folder.name))
        self._unread = Button("", self._list_unread, icon="warning", look="quiet")
        self._notices = Notices()
        name = tr("Forget {name}", name=folder.name)
        end = lock_note() if folder.is_provided else Button(tr("Forget"), forget, name=name)
        top = row(column(title, place, spacing=3), end)
        top.setStretch(0, 1)
        bottom = row(self._state, self._unread)
        bottom.setStretch(0, 1)
        self.setLayout(column(top, self._bar, bottom, self._notices, spacing=10, margins=(16, 18)))

    def present(self, status: FolderStatus, holdup: str) -> None:
        self._status = status
        self._bar.show_fraction(status.step.fraction if status.step else None)
        self._state.setText(_describe(status, holdup))
        count = status.totals.files_with_gaps
        self._unread.present(tr("{n:,} not read in full", "", count), "warning")
        self._unread.setVisible(bool(count))
        if self._fault != (fault := str(status.fault or "")):
            self._fault = fault
            self._notices.dismiss("fault")
            if status.fault:
                self._notices.alert("fault", status.fault)

    def _list_unread(self) -> None:
        gaps = self._status.totals.unread
        rows = tuple(
            (Cell(each.file), Cell(region_name(each.place)), Cell(each.reason)) for each in gaps
        )
        title = tr("What could not be read in {name}", name=self._status.folder.name)
        view = GridView(Grid((tr("File"), tr("Part"), tr("Why")), rows), title)
        dialog = Dialog(self, title, column(view), tr("Close"), can_cancel=False)
        dialog.least_size = QSize(860, 0)
        dialog.open()


def _describe(status: FolderStatus, holdup: str) -> str:
    totals, files = status.totals, formatting.counted(status.totals.files, "file")
    if status.step:
        doing = describe_step(status.step, None if holdup else status.seconds_left)
        if holdup:
            return f"{holdup} · {doing}"
        is_usable = status.step.stage == "indexing"
        return tr("{doing}. You can ask already.", doing=doing) if is_usable else doing
    if status.fault:
        as_of = tr("{files}, as of {moment}", files=files, moment=moment(totals.checked))
        return as_of if totals.checked else tr("Not read yet")
    if status.is_unchecked:
        return holdup or tr("Checking for changes…")
    if totals.waiting:
        return tr("{n:,} file(s) waiting to be read", "", totals.waiting)
    return tr("{files}, up to date", files=files)
