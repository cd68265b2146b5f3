"""Finds the files of some folders that bear on a question: by name, by words and by meaning."""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

from hearthside.common.cancellation import check_cancelled
from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.editions import Edition, has_editions, title_of, wanted_edition
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.meaning import Vectors
from hearthside.documents.analysis.naming import Where, is_a_kind
from hearthside.documents.analysis.stop_words import stop_words
from hearthside.documents.analysis.terms import TermExtractor, split_words
from hearthside.domain.documents import Attachment
from hearthside.domain.encoders import Embedder
from hearthside.folder_index import signs
from hearthside.folder_index.contents import FolderIndex, shown_name
from hearthside.folder_index.database import PART_BITS, phrase
from hearthside.folder_index.keywords import any_form, bm25

# This many files, the nearest by their signs, are measured again with their whole vectors.
_RESCORED = 40
_RANKED = 20
_DOCUMENTS_AT_ONCE = 200
_SAMPLED_PARTS = 12
_MOST_WORDS = 32
# More files with one title are a series, such as a report for each client.
_MOST_EDITIONS = 100
# The three rankings are fused by their reciprocal ranks.
_MEANING_WEIGHT, _WORDS_WEIGHT, _CARD_WEIGHT, _RANK_OFFSET = 1.0, 0.8, 0.5, 2
_DOCUMENT = f"(words.rowid >> {PART_BITS})"


# Which of the folders, and the file's row in its index. A named tuple takes five times as long to
# make, and a question makes tens of thousands.
FileKey = tuple[int, int]


@contextmanager
def searching(indexes: Sequence[FolderIndex]) -> Iterator["FolderSearch"]:
    with ExitStack() as opened:
        yield FolderSearch(indexes, [opened.enter_context(each.file.reading()) for each in indexes])


class FolderSearch:
    """Is a `Shelf` of folders' files as they are at one moment. For one thread."""

    def __init__(
        self, indexes: Sequence[FolderIndex], connections: Sequence[sqlite3.Connection]
    ) -> None:
        self._indexes, self._connections = indexes, connections
        self._found = cache(self._look_up)

    def find(self, word: str, where: Where) -> set[FileKey]:
        return self._found(word, where)

    def texts_with(self, word: str) -> Iterator[str]:
        for index in self._connections:
            # Scattered, since one file may have a common word in its headings alone.
            rows = index.execute(
                "SELECT text FROM parts WHERE id IN (SELECT rowid FROM (SELECT rowid FROM words(?)"
                " LIMIT 2000) ORDER BY rowid * 7919 % 1009 LIMIT ?)",
                (phrase(word), _SAMPLED_PARTS),
            )
            yield from (text for (text,) in rows)

    def best(
        self, question: str, among: set[FileKey] | None, embedder: Embedder | None, most: int
    ) -> list[Attachment]:
        """Ranks files for a question. Of those with the same content, it gives one."""
        vector, language = None, language_of(question)
        with suppress(ModelError):
            vector = embedder.embed([question])[0] if embedder else None
        words = [w for w in dict.fromkeys(split_words(question)) if w not in stop_words(language)]
        words = [each for each in words if len(each) > 1 or not each.isascii()][:_MOST_WORDS]
        in_parts = bm25(self._connections, "words", [any_form(each, language) for each in words])
        described = [any_form(each, language) for each in words if not is_a_kind(each)]
        on_cards = bm25(self._connections, "cards", described)
        by_meaning, by_words, by_card = (dict[FileKey, float]() for _ in range(3))
        fused: Counter[FileKey] = Counter()
        for at, index in enumerate(self._connections):
            files = self._files(at, among)
            if embedder and vector is not None:
                cosines = _nearest(index, list(files), embedder.id, vector)
                by_meaning |= {files[document]: each for document, each in cosines.items()}
            cards = {key: s for key in files.values() if (s := on_cards[at].get(key[1]))}
            by_card |= cards
            for part, score in in_parts[at].items():
                if key := files.get(part >> PART_BITS):
                    # A sheet's rows do not repeat what its name says.
                    by_words[key] = max(by_words.get(key, 0), score + cards.get(key, 0) / 2)
            # A file that was asked for by name is wanted even if nothing in it matches.
            fused.update(dict.fromkeys(list(files.values())[:most] if among else (), 0))
        weights = (_MEANING_WEIGHT, _WORDS_WEIGHT, _CARD_WEIGHT)
        for weight, scores in zip(weights, (by_meaning, by_words, by_card), strict=True):
            for rank, key in enumerate(sorted(scores, key=lambda each: -scores[each])[:_RANKED]):
                fused[key] += round(1000 * weight / (rank + _RANK_OFFSET))
        return [self._attachment(key) for key, _ in fused.most_common(most)]

    def edition_for(
        self, file: Attachment, question: str, among: set[FileKey] | None = None
    ) -> Attachment:
        """Looks among the files with the same title, since the right one may not have ranked."""
        prefixes = [each.folder.id_prefix for each in self._indexes]
        at = next(at for at, each in enumerate(prefixes) if file.id.startswith(each))
        if not (has_editions(file, question) and (title := title_of(file.name))):
            return file
        rows = self._connections[at].execute(
            "SELECT files.id, path, opening FROM cards(?) JOIN files ON files.id = cards.rowid"
            " LIMIT ?",
            (" ".join(f"name: {phrase(each)}" for each in title.split()), _MOST_EDITIONS),
        )
        rivals = {
            Edition(shown_name(os.fsdecode(path)), words): n
            for n, path, words in rows
            if among is None or (at, n) in among
        }
        own = next((each for each in rivals if each.path == file.name), None)
        wanted = own and wanted_edition(own, list(rivals), question)
        return self._attachment((at, rivals[wanted])) if wanted else file

    def unread_files_named_in(self, question: str) -> Iterator[str]:
        """Says why a file was not read, if the question has most of the words of its name."""
        terms_of = TermExtractor(language_of(question))
        asked = set(terms_of(question))
        for index in self._connections:
            for path, fault in index.execute("SELECT path, fault FROM files WHERE fault != ''"):
                name = shown_name(os.fsdecode(path))
                terms = {each for each in terms_of(title_of(name)) if not is_a_kind(each)}
                if 2 * len(terms & asked) > len(terms):
                    yield tr(
                        "{name} may be about this, but was not read: {why}", name=name, why=fault
                    )

    def _look_up(self, word: str, where: Where) -> set[FileKey]:
        # A name is matched whole, but "printers" finds "Printer lease".
        forms = " OR ".join(map(phrase, dict.fromkeys((word, word.removesuffix("s"), f"{word}s"))))
        query = "SELECT rowid FROM cards(?1)"
        if where == "anywhere":
            query += (
                f" UNION SELECT id FROM files WHERE document IN (SELECT {_DOCUMENT} FROM words(?1))"
            )
        match = f"name: ({forms})" if where == "name" else forms
        return {
            (at, file)
            for at, index in enumerate(self._connections)
            for (file,) in index.execute(query, (match,))
        }

    def _files(self, at: int, among: set[FileKey] | None) -> dict[int, FileKey]:
        """Maps each document to one of its files: that with the shortest path."""
        rows = self._connections[at].execute(
            "SELECT document, id FROM files WHERE document NOTNULL ORDER BY length(path) DESC"
        )
        keys = ((document, (at, file)) for document, file in rows)
        return {document: key for document, key in keys if among is None or key in among}

    def _attachment(self, key: FileKey) -> Attachment:
        at, row = key
        [file] = self._indexes[at].files_where(self._connections[at], "files.id = ?", row)
        assert file.attachment
        return file.attachment


def _nearest(
    index: sqlite3.Connection, documents: list[int], model_id: str, vector: Vectors
) -> dict[int, float]:
    """Scores the nearest documents by their best passage."""
    query = "SELECT value FROM facts WHERE name = ?"
    if not (centre := index.execute(query, (signs.centre_name(model_id),)).fetchone()):
        return {}
    [asked] = signs.signs_of(vector[None], centre[0])
    rows = index.execute(
        "SELECT document, bits FROM signs WHERE document IN (SELECT value FROM json_each(?))"
        " AND model = ? AND length(bits)",
        (json.dumps(documents), model_id),
    )
    distances: dict[int, int] = {}
    while batch := dict(rows.fetchmany(_DOCUMENTS_AT_ONCE)):
        check_cancelled()
        distances |= zip(batch, signs.least_distances(list(batch.values()), asked), strict=True)
    nearest = sorted(distances, key=lambda each: distances[each])[:_RESCORED]
    query = "SELECT data FROM vectors WHERE document = ?"
    return {e: signs.nearness(index.execute(query, (e,)).fetchone()[0], vector) for e in nearest}
