"""Tells which of a folder's entries are the user's documents, and which are not really here."""

import os
import stat

from hearthside.documents.zip_files import is_clutter

# Windows' RECALL_ON_OPEN and RECALL_ON_DATA_ACCESS, and macOS's SF_DATALESS.
_IN_THE_CLOUD = stat.FILE_ATTRIBUTE_OFFLINE | 0x40000 | 0x400000
_DATALESS = 0x40000000
# IO_REPARSE_TAG_MOUNT_POINT, which `stat` has only on Windows.
_JUNCTION = 0xA0000003


def is_visible(entry: os.DirEntry[str]) -> bool:
    if is_clutter(entry.name):
        return False
    attributes = (
        getattr(entry.stat(follow_symlinks=False), "st_file_attributes", 0)
        if os.name == "nt"
        else 0
    )
    return not attributes & stat.FILE_ATTRIBUTE_HIDDEN


def is_real_folder(entry: os.DirEntry[str]) -> bool:
    """Tells a folder from a link to one, which could lead in a circle.

    Python takes Windows' junctions for folders.
    """
    return (
        entry.is_dir(follow_symlinks=False)
        and getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) != _JUNCTION
    )


def is_placeholder(found: os.stat_result) -> bool:
    """Tells whether opening a file would make OneDrive, iCloud or the like download it."""
    attributes, flags = (getattr(found, name, 0) for name in ("st_file_attributes", "st_flags"))
    return bool(attributes & _IN_THE_CLOUD or flags & _DATALESS)
