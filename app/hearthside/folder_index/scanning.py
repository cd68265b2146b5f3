"""Lists a remembered folder's files, with what tells that one has changed. It opens none."""

import os
import stat
from dataclasses import dataclass, field
from pathlib import Path

from hearthside.common.cancellation import cancellable, check_cancelled
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.directory_entries import is_placeholder, is_real_folder, is_visible
from hearthside.documents.zip_files import is_iwork_folder
from hearthside.domain.folders import RememberedFolder

MOST_FILES = 20_000
IN_THE_CLOUD = tr(
    "It is only in the cloud, and was not downloaded. Right-click it, and choose to keep it on this"
    " device."
)
NOT_MOUNTED = tr("Its drive is out of reach, so its files are as they were last read.")
_A_LINK = tr("It is a link to a folder, or a device. Remember what it leads to instead.")


class OutOfReachError(UserError):
    """A folder cannot be looked at just now, which says nothing about what is in it."""

    def __init__(self, folder: RememberedFolder, reason: str) -> None:
        super().__init__(
            tr("The folder {name} is out of reach: {reason}.", name=folder.name, reason=reason),
            tr("Connect to its drive or network. If it has moved, forget it and add it again."),
        )


@dataclass(frozen=True)
class Entry:
    # Its size and the time of its last writing, then that of its last change of any kind.
    stamp: str = ""
    # Why it is not to be opened.
    refusal: str = ""

    def is_same_as(self, stamp: str) -> bool:
        # A file that has been read stays known when the cloud takes it back.
        if self.refusal == IN_THE_CLOUD and stamp[:1].isdigit():
            return not self.stamp or stamp.split()[:2] == self.stamp.split()[:2]
        return stamp == (self.refusal or self.stamp)


@dataclass
class Scan:
    # Tells the folder from the empty one that is left where a share was mounted.
    identity: str
    # By their paths within the folder, with slashes.
    entries: dict[str, Entry] = field(default_factory=dict)
    # The subfolders that could not be listed just now, whose files may still be there.
    unsure: list[str] = field(default_factory=list)
    # The subfolders on which another drive is mounted.
    mounts: list[str] = field(default_factory=list)


def scan(folder: RememberedFolder, own_home: Path) -> Scan:
    """Walks a folder, but not `own_home`, where Hearthside keeps its own files."""
    found = Scan(identity_of(folder))
    waiting = [""]
    while waiting:
        check_cancelled()
        inside = waiting.pop()
        try:
            with os.scandir(folder.path / inside) as listing:
                for each in cancellable(listing):
                    if _note(found, inside, each) and Path(each.path) != own_home:
                        waiting.append(f"{inside}{each.name}/")
                    if len(found.entries) > MOST_FILES:
                        raise _too_many(folder)
        except OSError as error:
            if not inside:
                raise _out_of_reach(folder, error) from error
            found.entries[inside] = _unopened(error)
            # What the user may no longer see must no longer be quoted.
            found.unsure += [inside] * (not isinstance(error, PermissionError))
    return found


def identity_of(folder: RememberedFolder) -> str:
    try:
        found = folder.path.stat()
    except OSError as error:
        raise _out_of_reach(folder, error) from error
    return f"{found.st_dev} {found.st_ino}"


def look_at(folder: RememberedFolder, path: str) -> Entry | None:
    """Looks at one file, and returns None if it is not there."""
    try:
        return _entry(folder.path / path, (folder.path / path).stat())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        return _unopened(error)


def _note(found: Scan, inside: str, each: os.DirEntry[str]) -> bool:
    """Adds a file to the scan, or returns True for a subfolder."""
    if each.name.endswith(".icloud") and each.name.startswith("."):
        # Before macOS 14, a hidden stub stands for the file.
        found.entries.setdefault(
            inside + each.name[1:].removesuffix(".icloud"), Entry(refusal=IN_THE_CLOUD)
        )
    if not is_visible(each):
        return False
    try:
        if is_real_folder(each) and not is_iwork_folder(Path(each.path)):
            own = each.stat(follow_symlinks=False)
            is_elsewhere = own.st_dev and not found.identity.startswith(f"{own.st_dev} ")
            if is_elsewhere and not inside.startswith(tuple(found.mounts)):
                found.mounts.append(f"{inside}{each.name}/")
            return True
        entry = _entry(each.path, each.stat())
    except OSError as error:
        entry = _unopened(error)
    found.entries[inside + each.name] = entry
    return False


def _entry(path: str | Path, found: os.stat_result) -> Entry:
    if not (stat.S_ISREG(found.st_mode) or is_iwork_folder(Path(path))):
        return Entry(refusal=_A_LINK)
    # The last catches a file that was copied over another together with its date.
    stamp = f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"
    return Entry(stamp, IN_THE_CLOUD if is_placeholder(found) else "")


def _out_of_reach(folder: RememberedFolder, error: OSError) -> OutOfReachError:
    is_missing = isinstance(error, FileNotFoundError)
    return OutOfReachError(folder, tr("it cannot be found") if is_missing else error.strerror or "")


def _unopened(error: OSError) -> Entry:
    return Entry(refusal=tr("It could not be opened: {reason}.", reason=error.strerror))


def _too_many(folder: RememberedFolder) -> UserError:
    return UserError(
        tr("The folder {name} has over {n:,} files.", "", MOST_FILES, name=folder.name),
        tr("Remember the folders inside it that you need instead."),
    )
