"""Saves all chats as one zip of the store and its PDFs, and restores them from one."""

import shutil
import zipfile
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from hearthside.common.errors import UserError, file_errors
from hearthside.common.i18n import tr
from hearthside.storage import originals
from hearthside.storage.chats import list_chats
from hearthside.storage.database import Database
from hearthside.storage.settings import SavedPrompt, Settings, load_settings
from hearthside.storage.upkeep.merging import UNREADABLE, Merged, merge
from hearthside.storage.upkeep.scratch import scratch_store
from hearthside.storage.upkeep.scrubbing import scrub_pages, scrub_search_index

_STORE = "hearthside.sqlite"
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)


@dataclass(frozen=True)
class Restored(Merged):
    # It can be so with no chat named: the damage may have taken a chat's title too.
    is_damaged: bool
    prompts: tuple[SavedPrompt, ...]


def export_all(live: Database, output: BinaryIO) -> int:
    """Writes the zip, and returns the number of chats in it. Hold `backups.alone`."""
    with scratch_store(live.path) as scratch:
        live.copy_to(scratch)
        with closing(Database(scratch)) as copy:
            with copy.transaction() as connection:
                connection.execute("DELETE FROM chats WHERE deleted")
                connection.execute("DELETE FROM erased_chats")
                connection.execute("DELETE FROM speeds")
                connection.execute("DELETE FROM settings WHERE name != 'saved_prompts'")
            scrub_search_index(copy)
            scrub_pages(copy)
            count = len(list_chats(copy))
            keys = sorted(originals.names(copy))
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(scratch, _STORE)
            for key in keys:
                if pdf := originals.find(live, key):
                    archive.write(pdf, _member(key), zipfile.ZIP_STORED)
    return count


def restore_all(ours: Database, source: Path) -> Restored:
    """Adds what the store lacks, so doing it twice does no harm. Hold `backups.alone`."""
    with (
        file_errors(tr("Could not restore from {source}", source=source)),
        scratch_store(ours.path) as scratch,
    ):
        try:
            with zipfile.ZipFile(source) as archive:
                _unpack(archive, scratch)
                with closing(Database(scratch)) as theirs:
                    return _restore(archive, theirs, ours)
        except (*_BAD_ZIP, *UNREADABLE) as error:
            raise UserError(
                tr("{name} is not a file of Hearthside's chats, or is damaged.", name=source.name),
                tr(
                    "Choose a file that was made with “Save all chats”. Your own chats are"
                    " unharmed."
                ),
            ) from error


def _unpack(archive: zipfile.ZipFile, scratch: Path) -> None:
    if 2 * archive.getinfo(_STORE).file_size > shutil.disk_usage(scratch.parent).free:
        raise UserError(
            tr("The disk has no room for these chats."), tr("Free some space, then try again.")
        )
    scratch.touch(mode=0o600)
    with archive.open(_STORE) as packed, scratch.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _restore(archive: zipfile.ZipFile, theirs: Database, ours: Database) -> Restored:
    merged = merge(theirs, ours, partial(_pdf, archive), revives_erased=True)
    is_damaged, prompts = bool(merged.damaged), Settings().saved_prompts
    with suppress(*UNREADABLE):
        prompts = load_settings(theirs, Settings()).saved_prompts
    try:
        theirs.check()
    except UNREADABLE:
        if not (merged.added or merged.known):
            raise
        is_damaged = True
    return Restored(merged.added, merged.known, merged.damaged, is_damaged, prompts)


def _pdf(archive: zipfile.ZipFile, key: str) -> bytes | None:
    try:
        member = archive.getinfo(_member(key))
        return archive.read(member) if member.file_size <= originals.LARGEST_BYTES else None
    except KeyError:
        return None
    except _BAD_ZIP as error:
        raise OSError(f"{key} is damaged") from error


def _member(key: str) -> str:
    return f"documents/{key}.pdf"
