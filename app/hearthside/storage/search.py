"""Finding chats by their words."""

import re
from dataclasses import replace

from hearthside.storage.chats import list_chats
from hearthside.storage.database import Database
from hearthside.storage.records import ChatListing

# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words, so the index sees a
# whole sentence as one word and cannot find a part of it.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_SNIPPET_BEFORE, _SNIPPET_LENGTH = 20, 90
# Nobody scrolls further than this, and later results still have their titles.
_MOST_SNIPPETS = 200


def search_chats(database: Database, text: str) -> list[ChatListing]:
    """Chats whose title or messages hold every word of the text, the latest first."""
    words = text.replace("\0", " ").split()
    if not words:
        return []
    in_title, in_text = _matches(database, words[0])
    found = in_title | in_text.keys()
    for word in words[1:]:
        more_titles, more_texts = _matches(database, word)
        found &= more_titles | more_texts.keys()
    chats = [chat for chat in list_chats(database) if chat.id in found] if found else []
    return [
        replace(chat, snippet=_snippet(database, in_text.get(chat.id), words[0]))
        for chat in chats[:_MOST_SNIPPETS]
    ] + chats[_MOST_SNIPPETS:]


def _matches(database: Database, word: str) -> tuple[set[str], dict[str, int]]:
    """Chats with the word in the title, and each chat's first message with it."""
    if _UNSPACED.search(word) or not any(letter.isalnum() for letter in word):
        pattern = word
        in_title, in_text = "instr(title, ?)", "instr(text, ?)"
    else:
        # Quoted, so that AND, NEAR, * and the like are words and not operators.
        pattern = '"{}"*'.format(word.replace('"', '""'))
        in_title = "number IN (SELECT rowid FROM chats_search(?))"
        in_text = "number IN (SELECT rowid FROM messages_search(?))"
    titles = database.rows(f"SELECT id FROM chats WHERE {in_title}", pattern)
    texts = database.rows(
        f"SELECT chat_id, min(number) FROM messages WHERE {in_text} GROUP BY chat_id", pattern
    )
    return {row[0] for row in titles}, {row[0]: row[1] for row in texts}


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
