"""Defines the store's schema as ordered steps. Append a step; never change a released one."""

# "HRTH": tells a Hearthside store from any other SQLite file.
APPLICATION_ID = 0x48525448
SEARCH_INDEXES = ("chats_search", "messages_search", "documents_search")


def _search_index(table: str, column: str, index: str = "") -> list[str]:
    """Creates an FTS5 index that points at the table's text and keeps no copy of it."""
    index = index or f"{table}_search"
    add = f"INSERT INTO {index}(rowid, {column}) VALUES (new.number, new.{column});"
    remove = (
        f"INSERT INTO {index}({index}, rowid, {column})"
        f" VALUES ('delete', old.number, old.{column});"
    )
    return [
        f"""CREATE VIRTUAL TABLE {index} USING fts5({column}, content='{table}',
            content_rowid='number', tokenize='unicode61 remove_diacritics 2')""",
        f"CREATE TRIGGER {table}_added AFTER INSERT ON {table} BEGIN {add} END",
        f"CREATE TRIGGER {table}_removed AFTER DELETE ON {table} BEGIN {remove} END",
        f"""CREATE TRIGGER {table}_changed AFTER UPDATE OF {column} ON {table}
            WHEN old.{column} IS NOT new.{column} BEGIN {remove} {add} END""",
    ]


# `deleted` is when the chat was hidden, or 0.
# `number` is a declared rowid: VACUUM may renumber an undeclared one, and break the index.
_CHATS_AND_SETTINGS = [
    f"PRAGMA application_id = {APPLICATION_ID}",
    """CREATE TABLE chats (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        title TEXT NOT NULL DEFAULT '',
        instructions TEXT NOT NULL DEFAULT '',
        leaf_id TEXT,
        draft TEXT NOT NULL DEFAULT '',
        edit_of TEXT,
        edit_text TEXT NOT NULL DEFAULT '',
        updated REAL NOT NULL,
        deleted REAL NOT NULL DEFAULT 0)""",
    "CREATE INDEX chats_by_date ON chats(updated)",
    """CREATE TABLE messages (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        chat_id TEXT NOT NULL REFERENCES chats(id) ON DELETE CASCADE,
        parent_id TEXT,
        role TEXT NOT NULL,
        created REAL NOT NULL,
        finish TEXT,
        model TEXT NOT NULL,
        memory_from TEXT,
        stats TEXT,
        text TEXT NOT NULL,
        reasoning TEXT NOT NULL)""",
    "CREATE INDEX messages_by_chat ON messages(chat_id)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    *_search_index("chats", "title"),
    *_search_index("messages", "text"),
]

# A note is what the model wrote for one prompt of a summary, under a hash of that prompt. Each
# chat has its own copy, so that erasing one chat takes nothing from another.
_DOCUMENTS = [
    "ALTER TABLE chats ADD COLUMN attachments TEXT",
    "ALTER TABLE messages ADD COLUMN attachments TEXT",
    "ALTER TABLE messages ADD COLUMN summary TEXT",
    "ALTER TABLE messages ADD COLUMN basis TEXT",
    """CREATE TABLE documents (
        id TEXT PRIMARY KEY,
        chat_id TEXT NOT NULL REFERENCES chats(id) ON DELETE CASCADE,
        name TEXT NOT NULL,
        parts TEXT NOT NULL)""",
    "CREATE INDEX documents_by_chat ON documents(chat_id)",
    """CREATE TABLE notes (
        prompt_hash TEXT NOT NULL,
        chat_id TEXT NOT NULL REFERENCES chats(id) ON DELETE CASCADE,
        text TEXT NOT NULL,
        PRIMARY KEY (prompt_hash, chat_id))""",
    "CREATE INDEX notes_by_chat ON notes(chat_id)",
    """CREATE TABLE speeds (
        model TEXT PRIMARY KEY,
        model_bytes INTEGER NOT NULL,
        reading REAL NOT NULL,
        writing REAL NOT NULL)""",
]

# Two bare rates cannot be turned into a profile, and the next reply measures them again.
_PROFILES = [
    "DROP TABLE speeds",
    """CREATE TABLE speeds (
        model TEXT NOT NULL,
        model_bytes INTEGER NOT NULL,
        device TEXT NOT NULL,
        setup TEXT NOT NULL,
        profile TEXT NOT NULL,
        used REAL NOT NULL,
        PRIMARY KEY (model, model_bytes, device, setup))""",
]

# A row of `tokens` is what the model wrote for one prompt, with its odds, as compressed JSON.
_TEXT_JOBS = [
    "ALTER TABLE messages ADD COLUMN rewrite TEXT",
    "ALTER TABLE messages ADD COLUMN sums TEXT",
    """CREATE TABLE tokens (
        number INTEGER PRIMARY KEY,
        chat_id TEXT NOT NULL REFERENCES chats(id) ON DELETE CASCADE,
        message_id TEXT NOT NULL,
        data BLOB NOT NULL)""",
    "CREATE INDEX tokens_by_chat ON tokens(chat_id, message_id)",
]

# A message holds one task of any kind, so that a new kind needs no new column.
_ONE_TASK_COLUMN = [
    "ALTER TABLE messages RENAME COLUMN summary TO task",
    "ALTER TABLE messages ADD COLUMN task_kind TEXT",
    "UPDATE messages SET task_kind = 'summary' WHERE task NOTNULL",
    """UPDATE messages SET task_kind = 'rewrite', task = CASE WHEN json_valid(rewrite)
        THEN json_remove(
            json_set(rewrite, '$.operation', json_extract(rewrite, '$.task')), '$.task')
        ELSE rewrite END
        WHERE rewrite NOTNULL""",
    "ALTER TABLE messages DROP COLUMN rewrite",
]

# A document is kept while any row of `document_owners` names it. Its key is a hash of its content.
# Those from format 4 stay where they are, in `old_documents`, since moving 500 MB of text takes
# 15 s. Each has one owner, and that attachment's id as its key, which is also its PDF's name.
_SHARED_DOCUMENTS = [
    "ALTER TABLE documents RENAME TO old_documents",
    "CREATE TABLE documents (key TEXT PRIMARY KEY, parts TEXT NOT NULL)",
    """CREATE VIEW all_documents AS
        SELECT key, parts FROM documents UNION ALL SELECT id, parts FROM old_documents""",
    """CREATE TABLE document_owners (
        attachment_id TEXT PRIMARY KEY,
        chat_id TEXT NOT NULL REFERENCES chats(id) ON DELETE CASCADE,
        document_key TEXT NOT NULL,
        name TEXT NOT NULL)""",
    "CREATE INDEX document_owners_by_chat ON document_owners(chat_id)",
    "CREATE INDEX document_owners_by_document ON document_owners(document_key)",
    """INSERT INTO document_owners SELECT id, chat_id, id, name FROM old_documents
        WHERE chat_id IN (SELECT id FROM chats)""",
    """CREATE TRIGGER last_owner_removed AFTER DELETE ON document_owners
        WHEN NOT EXISTS (SELECT 1 FROM document_owners WHERE document_key = old.document_key)
        BEGIN
            DELETE FROM documents WHERE key = old.document_key;
            DELETE FROM old_documents WHERE id = old.document_key;
        END""",
]

_TASKS_AND_SHARED_DOCUMENTS = [*_ONE_TASK_COLUMN, *_SHARED_DOCUMENTS]

# An erased chat's id is kept, so that a process which still holds the chat cannot store it again.
# Format 4 could, and left such a chat without a title.
_ERASED_CHATS = [
    "CREATE TABLE erased_chats (id TEXT PRIMARY KEY, is_scrubbed INTEGER NOT NULL) WITHOUT ROWID",
    """UPDATE chats SET title = coalesce((SELECT replace(substr(text, 1, 60), char(10), ' ')
        FROM messages WHERE chat_id = chats.id AND text != '' ORDER BY number LIMIT 1), '')
        WHERE title = '' AND leaf_id NOTNULL""",
    # With the default of 4, a merge that goes in steps stalls behind a few new segments.
    *(
        f"INSERT INTO {index}({index}, rank) VALUES ('usermerge', 2)"
        for index in ("chats_search", "messages_search")
    ),
]

# A document's passages as vectors. `digest` is a hash of the model and of the passages' words.
_VECTORS = [
    """CREATE TABLE vectors (
        document_key TEXT PRIMARY KEY,
        digest TEXT NOT NULL,
        data BLOB NOT NULL)""",
    "CREATE INDEX vectors_by_digest ON vectors(digest)",
    """CREATE TRIGGER last_owner_of_vectors_removed AFTER DELETE ON document_owners
        WHEN NOT EXISTS (SELECT 1 FROM document_owners WHERE document_key = old.document_key)
        BEGIN DELETE FROM vectors WHERE document_key = old.document_key; END""",
]

# `folders` is a JSON list of keys, or NULL where the user has not chosen.
# A row of `searched_documents` has each of a document's words once, which is all that it needs.
# Documents from before this step are indexed later, a few at a time, to keep the upgrade quick.
_PINS_FOLDERS_AND_SEARCH = [
    "ALTER TABLE chats ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE chats ADD COLUMN folders TEXT",
    """CREATE TABLE searched_documents (
        number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, words TEXT NOT NULL)""",
    *_search_index("searched_documents", "words", "documents_search"),
    """CREATE TRIGGER last_owner_of_words_removed AFTER DELETE ON document_owners
        WHEN NOT EXISTS (SELECT 1 FROM document_owners WHERE document_key = old.document_key)
        BEGIN DELETE FROM searched_documents WHERE key = old.document_key; END""",
    "INSERT INTO documents_search(documents_search, rank) VALUES ('usermerge', 2)",
]

# `recording` is a `Recording` as JSON, where the document is its transcript. The copy of its sound
# is named by `recording_sha256`, since the document's key changes as it grows or is corrected.
_RECORDINGS = [
    "ALTER TABLE document_owners ADD COLUMN recording TEXT",
    "ALTER TABLE document_owners ADD COLUMN recording_sha256 TEXT",
]

# A store's format version is the number of steps that it has been through.
MIGRATIONS: tuple[list[str], ...] = (
    _CHATS_AND_SETTINGS,
    _DOCUMENTS,
    _PROFILES,
    _TEXT_JOBS,
    _TASKS_AND_SHARED_DOCUMENTS,
    _ERASED_CHATS,
    _VECTORS,
    _PINS_FOLDERS_AND_SEARCH,
    _RECORDINGS,
)
