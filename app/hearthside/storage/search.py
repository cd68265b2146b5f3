"""Finds chats by their words."""

import itertools
import re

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
    """Lists the chats whose title or messages hold every word of the text, the latest first."""
    words = list(dict.fromkeys(text.replace("\0", " ").split()))
    if not words:
        return []
    if rest := words[_WORDS_AT_ONCE:]:
        others = {chat.id for chat in search_chats(database, " ".join(rest))}
        chats = search_chats(database, " ".join(words[:_WORDS_AT_ONCE])) if others else []
        return [chat for chat in chats if chat.id in others]
    patterns, titles, firsts = zip(*map(_lookup, words, itertools.count(1)), strict=True)
    found = " AND ".join(f"({a} OR {b} NOTNULL)" for a, b in zip(titles, firsts, strict=True))
    # Going through the chats by date, a search for a common word can stop early.
    rows = database.rows(
        f"SELECT id, title, updated, {firsts[0]} FROM chats WHERE {STARTED} AND {found}"
        " ORDER BY updated DESC LIMIT ?",
        *patterns,
        most,
    )
    return [
        ChatListing(id_, title, updated, _snippet(database, first, words[0]))
        if at < _MOST_SNIPPETS
        else ChatListing(id_, title, updated)
        for at, (id_, title, updated, first) in enumerate(rows)
    ]


def _lookup(word: str, at: int) -> tuple[str, str, str]:
    """Returns a word as parameter `at`, with SQL to find it in a title and in a chat's messages."""
    if _UNSPACED.search(word) or not any(letter.isalnum() for letter in word):
        in_title, in_text = f"instr(title, ?{at})", f"instr(text, ?{at})"
    else:
        # Quoted, so that AND, NEAR, * and the like are words and not operators.
        word = '"{}"*'.format(word.replace('"', '""'))
        # Without the +, SQLite would go through all the matches for each chat.
        in_title = f"+chats.number IN (SELECT rowid FROM chats_search(?{at}))"
        in_text = f"+messages.number IN (SELECT rowid FROM messages_search(?{at}))"
    first = f"(SELECT number FROM messages WHERE chat_id = chats.id AND {in_text} LIMIT 1)"
    return word, in_title, first


def _snippet(database: Database, message_number: int | None, word: str) -> str:
    rows = database.rows("SELECT text FROM messages WHERE number = ?", message_number)
    if not rows:
        return ""
    text = str(rows[0][0])
    match = re.search(re.escape(word), text, re.IGNORECASE)
    start = max(0, match.start() - _SNIPPET_BEFORE) if match else 0
    if start and match:
        start = max(start, text.find(" ", start, match.start()))
    return ("…" if start else "") + " ".join(text[start : start + _SNIPPET_LENGTH].split())
