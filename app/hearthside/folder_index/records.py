"""Lists the remembered folders: the user's, each a small file of its own, and the policy's."""

import json
import logging
import os
from contextlib import suppress
from pathlib import Path

from hearthside.common.errors import PolicyError, UserError, file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr
from hearthside.common.text import one_line
from hearthside.config.policy import Policy
from hearthside.domain.folders import RememberedFolder

_LONGEST_NAME = 60

_log = logging.getLogger(__name__)


class FolderRecords:
    """With a file for each folder, the window and a command can both add one."""

    def __init__(self, home: Path, policy: Policy) -> None:
        self._home, self._policy = home, policy

    def listed(self) -> list[RememberedFolder]:
        provided = [RememberedFolder(name, path, True) for name, path in self._policy.folders]
        own = self._own() if self._policy.own_folders else []
        folders = {each.key: each for each in (*own, *provided)}.values()
        return sorted(folders, key=lambda each: (not each.is_provided, each.name.casefold()))

    def named(self, name: str) -> RememberedFolder:
        folders = self.listed()
        for each in folders:
            if each.name.casefold() == one_line(name).casefold():
                return each
        if not folders:
            self._policy.require_own_folders()
        raise UserError(
            tr("No folder is remembered as “{name}”.", name=name),
            tr("Run “hearthside folders list” to see their names."),
        )

    def propose(self, path: Path, name: str | None) -> RememberedFolder:
        """Returns the folder that adding this one would give, which may be remembered already."""
        folders = self.listed()
        known = next((each for each in folders if each.path == path), None)
        if known and (known.is_provided or name is None):
            return known
        self._policy.require_own_folders()
        taken = {each.name.casefold() for each in folders if each is not known}
        if name is None:
            # Two teams may each have a folder called "Contracts".
            own = one_line(path.name or str(path))[: _LONGEST_NAME - 5]
            names = (own, *(f"{own} ({number})" for number in range(2, len(taken) + 3)))
            return RememberedFolder(next(e for e in names if e.casefold() not in taken), path)
        if not 0 < len(name := one_line(name)) <= _LONGEST_NAME:
            raise UserError(
                tr("A folder's name has from 1 to {n} characters.", "", _LONGEST_NAME),
                tr("Choose another name."),
            )
        if name.casefold() in taken:
            raise UserError(
                tr("Another folder is remembered as “{name}”.", name=name),
                tr("Choose another name."),
            )
        return RememberedFolder(name, path)

    def save(self, folder: RememberedFolder) -> None:
        record = self._record(folder)
        unfinished = record.with_suffix(f".{os.getpid()}")
        with file_errors(tr("Could not remember {name}", name=folder.name)):
            self._home.mkdir(PRIVATE_FOLDER, exist_ok=True)
            unfinished.touch(mode=0o600)
            with unfinished.open("w", encoding="ascii") as file:
                json.dump({"name": folder.name, "path": str(folder.path)}, file)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(record)

    def require_removable(self, folder: RememberedFolder) -> None:
        if folder.is_provided:
            raise PolicyError(
                tr("Your organization provides the folder {name}.", name=folder.name),
                tr("You can switch it off for a chat, or ask your IT department."),
            )

    def remove(self, folder: RememberedFolder) -> None:
        with file_errors(tr("Could not forget {name}", name=folder.name)):
            self._record(folder).unlink(missing_ok=True)

    def remove_stray_indexes(self) -> None:
        """Removes the indexes of folders that the policy has withdrawn, or that are forgotten."""
        if self._policy.fault:
            return
        # In this order, since a folder's record is written before its index.
        files = list(self._home.glob("*.sqlite*"))
        keys = {each.key for each in self.listed()}
        for file in files:
            if file.name.partition(".")[0] not in keys:
                with suppress(OSError):
                    file.unlink()

    def _record(self, folder: RememberedFolder) -> Path:
        return self._home / f"{folder.key}.json"

    def _own(self) -> list[RememberedFolder]:
        folders = []
        for record in self._home.glob("*.json"):
            try:
                found = json.loads(record.read_bytes())
                folders.append(RememberedFolder(str(found["name"]), Path(found["path"])))
            except (OSError, ValueError, LookupError, TypeError):
                _log.warning("The record of a folder cannot be read: %s", record.name)
        return folders
