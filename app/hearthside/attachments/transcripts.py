"""Finds recordings' transcripts and their sound, for any thread."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hearthside.domain.documents import StoredDocument
from hearthside.domain.recordings import Recording
from hearthside.storage.documents import recordings
from hearthside.storage.events import ChatErased, StoreEvent
from hearthside.storage.store import Store


class Transcripts:
    def __init__(self, store: Store) -> None:
        self._store = store
        # This run's sound that has no path, by attachment. A private chat stores no copy.
        self._unfiled: dict[str, bytes] = {}
        store.subscribe(self._on_store_event)

    def load(self, attachment_id: str) -> StoredDocument | None:
        """Loads a transcript. Its `original` is wherever its sound now is, if anywhere."""
        stored = self._store.document(attachment_id)
        if stored is None or stored.recording is None:
            return None
        sound = (
            stored.original or self._unfiled.get(attachment_id) or self._on_disk(stored.recording)
        )
        return replace(stored, original=sound)

    def furthest(self, sha256: str) -> StoredDocument | None:
        """Finds the best transcript that any chat has of a recording: of equals, the latest."""
        known = self._store.run(recordings, sha256).result()
        best = max(known, key=lambda id_: known[id_].transcribed_s, default=None)
        return self._store.document(best) if best else None

    def hold(self, attachment_id: str, sound: bytes) -> None:
        self._unfiled[attachment_id] = sound

    def _on_disk(self, recording: Recording) -> Path | None:
        """Looks wherever it was added from, since it may have been moved and added again."""
        for each in (recording, *self._store.run(recordings, recording.sha256).result().values()):
            with suppress(OSError):
                found = Path(each.path).stat()
                if each.path and (found.st_size, found.st_mtime_ns) == (
                    each.bytes,
                    each.modified_ns,
                ):
                    return Path(each.path)
        return None

    def _on_store_event(self, event: StoreEvent) -> None:
        for attachment_id in event.attachment_ids if isinstance(event, ChatErased) else ():
            self._unfiled.pop(attachment_id, None)
