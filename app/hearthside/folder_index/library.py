"""The remembered folders, as everything else uses them. Any thread may call it, and may wait."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from hearthside.common.cancellation import check_cancelled, within
from hearthside.common.clock import Deadline
from hearthside.common.errors import CancelledError, DocumentError, ModelError, UserError
from hearthside.common.i18n import tr
from hearthside.config.folders import Folders
from hearthside.config.policy import Policy
from hearthside.documents.document import Document
from hearthside.domain.documents import Attachment
from hearthside.domain.encoders import Encoders
from hearthside.domain.folders import FolderFileId, RememberedFolder, in_a_folder
from hearthside.folder_index import scanning
from hearthside.folder_index.contents import FolderIndex, IndexedFile
from hearthside.folder_index.database import DamagedIndexError
from hearthside.folder_index.records import FolderRecords
from hearthside.folder_index.scanning import OutOfReachError
from hearthside.folder_index.updating import Step, Update

# How long a question waits: for a whole folder's listing, for a look at some files, and for the
# few files that have changed to be read.
_SCAN_S, _LOOK_S, _READ_S = 1.0, 3.0, 8.0
_FEW_FILES = 8
_REMOVAL_S = 10.0

State = Literal["same", "changed", "gone", "out of reach", "forgotten"]


class FileState(NamedTuple):
    """Says how a file that was cited stands now."""

    state: State
    # Its latest text, and where it is.
    attachment: Attachment | None = None
    path: Path | None = None
    # Whether it can be opened without a download.
    is_at_hand: bool = False


class RememberedFolders:
    def __init__(self, folders: Folders, policy: Policy, encoders: Encoders) -> None:
        self.records = FolderRecords(folders.indexes, policy)
        self._folders, self._encoders = folders, encoders
        # As last listed, for the threads that must not wait for the disk.
        self.known: Sequence[RememberedFolder] = self.records.listed()
        # Both by key: why a folder could not be checked, and those that a question cannot wait for.
        self.faults: dict[str, UserError] = {}
        self._slow: set[str] = set()
        # By key: waiting files that a question has already failed to read in time.
        self._too_long: dict[str, set[str]] = {}
        # Told when a question has found more changes than it could wait for.
        self.on_work_left: Callable[[], object] = lambda: None

    def listed(self) -> Sequence[RememberedFolder]:
        self.known = self.records.listed()
        return self.known

    def drawn_on(self, chosen: Iterable[str] | None, has_files: bool) -> list[RememberedFolder]:
        """Applies a chat's choice, with no wait. One that has made none is about its own files."""
        if chosen is None:
            return [] if has_files else list(self.known)
        return [each for each in self.known if each.key in chosen]

    def index(self, folder: RememberedFolder) -> FolderIndex:
        return FolderIndex(folder, self._folders.indexes)

    def index_of(self, file_id: FolderFileId) -> FolderIndex | None:
        return next((self.index(each) for each in self.known if each.key == file_id.folder), None)

    def add(self, path: Path, name: str | None = None) -> RememberedFolder:
        """Remembers a folder, unless it is out of reach or too large. It reads no file."""
        # Not `resolve`, which would swap a mapped drive for the share that it leads to today.
        folder = self.records.propose(Path(os.path.abspath(path)), name)  # noqa: PTH100
        if not (folder.is_provided or os.path.isdir(folder.path)):  # noqa: PTH112
            raise UserError(
                tr("{path} is not a folder, or is out of reach.", path=path),
                tr("Choose the folder that holds the files."),
            )
        if not folder.is_provided:
            scanning.scan(folder, self._folders.home)
            self.records.save(folder)
        self.listed()
        return folder

    def remove(self, folder: RememberedFolder) -> None:
        self.records.remove(folder)
        self.listed()
        self.faults.pop(folder.key, None)
        patience = Deadline(_REMOVAL_S)
        while True:
            try:
                return self.index(folder).file.remove()
            except UserError:
                # Windows removes no file that a search or the indexing still has open.
                if patience.has_passed:
                    raise
                time.sleep(0.1)

    def check(self, folder: RememberedFolder, retries: bool = True) -> Update:
        """Compares a folder with its index, and returns the update that is to read the changes."""
        if folder.key not in (each.key for each in self.listed()):
            raise CancelledError
        index = self.index(folder)
        update = Update(index, self._folders.home)
        try:
            with suppress(DamagedIndexError):
                index.file.create()
                index.totals()
            index.file.create()
            quick = Deadline(_SCAN_S / 2)
            update.follow_disk(retries)
        except UserError as error:
            self.faults[folder.key] = error
            raise
        self.faults.pop(folder.key, None)
        if not quick.has_passed:
            self._slow.discard(folder.key)
        return update

    def update(self, folder: RememberedFolder, on_step: Callable[[Step], object]) -> int:
        """Makes an index current, on all cores, and counts the files that had to be read."""
        update = self.check(folder)
        self._finish(update, on_step)
        return update.read_now

    def catch_up(self, folder: RememberedFolder) -> None:
        """Takes in a folder's latest changes before a question, as far as that is quick."""
        if folder.key not in self._slow:
            try:
                within(_SCAN_S, lambda: self.check(folder, retries=False))
            except TimeoutError:
                self._slow.add(folder.key)
                return
            except (UserError, CancelledError):
                check_cancelled()
                return  # It is in `faults`, or has just been forgotten.
        self._read_a_few(index := self.index(folder))
        if index.waiting():
            self.on_work_left()

    def have_changed(self, files: Iterable[Attachment]) -> bool:
        """Checks files before they are cited, and reads again any that have changed."""
        has_changed, lost = False, set()
        for file_id in filter(None, (in_a_folder(each.id) for each in files)):
            # A dead share is waited for only once.
            if file_id.folder not in lost:
                state = self.state_of(str(file_id)).state
                lost |= {file_id.folder} if state == "out of reach" else set()
                has_changed |= state not in ("same", "out of reach")
        return has_changed

    def state_of(self, document_id: str) -> FileState:
        file_id = in_a_folder(document_id)
        assert file_id
        if not (index := self.index_of(file_id)):
            return FileState("forgotten")
        folder, is_at_hand = index.folder, False
        try:
            if known := index.find(file_id):
                is_at_hand = within(_LOOK_S, partial(self._look_at, index, known))
                if is_at_hand and isinstance(self.faults.get(folder.key), OutOfReachError):
                    self.faults.pop(folder.key, None)
                if not (is_at_hand and known.attachment):
                    self._read_a_few(index)
        except (TimeoutError, OutOfReachError) as error:
            slow = OutOfReachError(folder, tr("it does not answer"))
            self.faults[folder.key] = error if isinstance(error, UserError) else slow
        if not (file := index.find(file_id)):
            return FileState("gone")
        path, now = folder.path / file.path, file.attachment
        if now is None or not now.id.endswith(file_id.version):
            return FileState("changed", now, path)
        is_unchecked = isinstance(self.faults.get(folder.key), OutOfReachError) and not is_at_hand
        return FileState("out of reach" if is_unchecked else "same", now, path, is_at_hand)

    def document(self, file_id: FolderFileId) -> Document:
        index = self.index_of(file_id)
        file = index.find(file_id) if index else None
        if not (index and file and file.attachment and (parts := index.parts(file_id.version))):
            raise DocumentError(
                tr("The file has changed since, or its folder is no longer remembered."),
                tr("Ask again."),
            )
        return Document(file.attachment.name, parts)

    def _look_at(self, index: FolderIndex, file: IndexedFile) -> bool:
        """Sets a file aside if it has changed, and says whether it is here as it was read."""
        if Update(index, self._folders.home).has_changed(file.path, file.stamp):
            return False
        entry = scanning.look_at(index.folder, file.path)
        return bool(entry and not entry.refusal)

    def _read_a_few(self, index: FolderIndex) -> None:
        waiting, key = index.waiting(), index.folder.key
        is_hopeless = not self._too_long.get(key, set()).isdisjoint(waiting)
        if 0 < len(waiting) <= _FEW_FILES and not is_hopeless:
            update = Update(index, self._folders.home)
            # What is left is counted under the answer, and is read in the background.
            with suppress(TimeoutError, UserError):
                within(_READ_S, lambda: self._finish(update, most=_FEW_FILES))
            self._too_long[key] = set(index.waiting())

    def _finish(
        self,
        update: Update,
        on_step: Callable[[Step], object] = lambda step: None,
        most: float = float("inf"),
    ) -> None:
        """Reads what is waiting, and embeds it too unless more than `most` files need that."""
        for step in update.read():
            on_step(step)
        if embedder := self._encoders.embedder():
            # The model is not given out again, and the search goes by keywords.
            with suppress(ModelError):
                for step in update.embed(embedder, None):
                    if step.total > most:
                        break
                    check_cancelled()
                    on_step(step)
