"""Saves all chats to one file, and restores them from it. Call these on a background thread."""

from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.export.files import check_target, open_atomically
from hearthside.common.i18n import tr
from hearthside.storage.archive import Restored, export_all, restore_all

KINDS = (".zip",)


def save_all(application: Application, target: Path) -> int:
    """Saves every chat but the private ones to a zip file, and returns how many it saved."""
    check_target(target, (target.suffix.lower(),))
    application.save_now().result()
    with open_atomically(target, is_private=True) as file:
        return export_all(application.folders.store, file)


def restore(application: Application, source: Path) -> Restored:
    """Adds a zip file's chats and saved prompts to those that are already here."""
    restored = restore_all(application.folders.store, source)
    prompts = tuple(dict.fromkeys((*application.settings.saved_prompts, *restored.prompts)))
    application.change_settings(saved_prompts=prompts).result()
    application.note_outside_change()
    return restored


def describe_restored(restored: Restored) -> str:
    """Tells the user how many chats were restored, and how many were already here."""
    outcome = tr("Restored {n:,} chat(s).", "", restored.added)
    if not restored.known:
        return outcome
    known = tr("Already here: {n:,}.", "", restored.known)
    return f"{outcome} {known}"
