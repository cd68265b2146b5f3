"""Finds chats by their words."""

import itertools
import json
import re
from collections.abc import Sequence

from hearthside.common.i18n import tr
from hearthside.domain.messages import ChatListing
from hearthside.storage.chats import STARTED
from hearthside.storage.database import Database

# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words, so the index sees a
# whole sentence as one word and cannot find a part of it.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_SNIPPET_BEFORE, _SNIPPET_LENGTH = 20, 90
# Nobody scrolls further than this, and later results still have their titles.
_MOST_SNIPPETS = 200
# SQLite limits how many conditions a query has.
_WORDS_AT_ONCE = 200


def search_chats(database: Database, text: str, most: int = -1) -> list[ChatListing]:
    """Lists the chats whose title, messages or files hold every word, the latest first."""
    words = list(dict.fromkeys(text.replace("\0", " ").split()))
    if not words:
        return []
    if rest := words[_WORDS_AT_ONCE:]:
        others = {chat.id for chat in search_chats(database, " ".join(rest))}
        chats = search_chats(database, " ".join(words[:_WORDS_AT_ONCE])) if others else []
        return [chat for chat in chats if chat.id in others]
    patterns, titles, firsts = zip(*map(_lookup, words, itertools.count(1)), strict=True)
    in_files = _files_with(database, words, patterns)
    found = " AND ".join(
        f"({title} OR {first} NOTNULL OR +id IN (SELECT value FROM json_each(?{at})))"
        for at, title, first in zip(itertools.count(len(words) + 1), titles, firsts, strict=False)
    )
    # Going through the chats by date, a search for a common word can stop early.
    rows = database.rows(
        f"SELECT id, title, updated, pinned, {firsts[0]} FROM chats WHERE {STARTED} AND {found}"
        " ORDER BY updated DESC LIMIT ?",
        *patterns,
        *(json.dumps(list(each)) for each in in_files),
        most,
    )
    listed = []
    for at, (id_, title, updated, pinned, first) in enumerate(rows):
        snippet = _snippet(database, first, words[0]) if at < _MOST_SNIPPETS else ""
        if not snippet and id_ in in_files[0]:
            snippet = tr("In {where}", where=in_files[0][id_])
        listed.append(ChatListing(id_, title, updated, snippet, bool(pinned)))
    return listed


def snippet_around(text: str, match: re.Match[str] | None) -> str:
    start = max(0, match.start() - _SNIPPET_BEFORE) if match else 0
    if start and match:
        start = max(start, text.find(" ", start, match.start()))
    return ("…" if start else "") + " ".join(text[start : start + _SNIPPET_LENGTH].split())


def _is_indexed(word: str) -> bool:
    return not _UNSPACED.search(word) and any(letter.isalnum() for letter in word)


def _lookup(word: str, at: int) -> tuple[str, str, str]:
    """Returns a word as parameter `at`, with SQL to find it in a title and in a chat's messages."""
    if _is_indexed(word):
        # Quoted, so that AND, NEAR, * and the like are words and not operators.
        word = '"{}"*'.format(word.replace('"', '""'))
        # Without the +, SQLite would go through all the matches for each chat.
        in_title = f"+chats.number IN (SELECT rowid FROM chats_search(?{at}))"
        in_text = f"+messages.number IN (SELECT rowid FROM messages_search(?{at}))"
    else:
        in_title, in_text = f"instr(title, ?{at})", f"instr(text, ?{at})"
    first = f"(SELECT number FROM messages WHERE chat_id = chats.id AND {in_text} LIMIT 1)"
    return word, in_title, first


def _files_with(
    database: Database, words: Sequence[str], patterns: Sequence[str]
) -> list[dict[str, str]]:
    """For each word, maps the chats that have it in a file's name or text to that file's name."""
    owners = database.rows("SELECT chat_id, document_key, name FROM document_owners")
    found = []
    for word, pattern in zip(words, patterns, strict=True):
        holds = "instr(words, ?)"
        if _is_indexed(word):
            holds = "number IN (SELECT rowid FROM documents_search(?))"
        query = f"SELECT key FROM searched_documents WHERE {holds}"
        keys, folded = {key for (key,) in database.rows(query, pattern)}, word.casefold()
        found.append(
            {c: name for c, key, name in owners if key in keys or folded in name.casefold()}
        )
    return found


def _snippet(database: Database, message_number: int | None, word: str) -> str:
    rows = database.rows("SELECT text FROM messages WHERE number = ?", message_number)
    text = str(rows[0][0]) if rows else ""
    return snippet_around(text, re.search(re.escape(word), text, re.IGNORECASE))
