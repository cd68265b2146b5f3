import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.common.errors import UserError
from hearthside.domain.documents import Attachment, Gap, Source
from hearthside.domain.messages import Basis, Chat, Draft, Message, Stats, StoredTask
from hearthside.storage import chats
from hearthside.storage.database import Database
from hearthside.storage.migrations import MIGRATIONS
from hearthside.storage.search import search_chats
from hearthside.storage.settings import Settings, load_settings, save_settings
from hearthside.storage.store import Store
from hearthside.storage.upkeep import erasing
from support.driving import bytes_on_disk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store.sqlite"


@pytest.fixture
def database(path):
    with closing(Database(path)) as database:
        yield database


def save(database, chat_id, columns, messages=()):
    change = chats.Change(columns, {message.id: message for message in messages})
    chats.save_changes(database, chat_id, change)


def add_chat(database, title, *texts):
    chat = Chat(title=title)
    messages = [Message(chat.id, None, "user", text) for text in texts or ["Hello"]]
    columns = chats.chat_columns(chat) | {"leaf_id": messages[-1].id}
    save(database, chat.id, columns, messages)
    return chat.id


def erase_deleted(database, *chat_ids):
    list(erasing.remove_rows(database, erasing.Selection(chat_ids)))
    erasing.remove_traces(database)


def titles_found(database, text):
    return [chat.title for chat in search_chats(database, text)]


def test_any_text_comes_back_as_it_was_stored(database):
    @given(st.text(), st.text())
    def check(one, other):
        chat = Chat(title=one, instructions=other, draft=Draft(one, "id", other))
        message = Message(chat.id, None, "assistant", one, other, "stop", stats=Stats(7))
        save(database, chat.id, chats.chat_columns(chat), [message])
        assert chats.load_chat(database, chat.id) == (chat, [message])

    check()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("lease", ["Lease"]),
        ("CAFE ren", ["Lease"]),
        ("rent invoice", []),
        ("会议", ["Notes"]),
        ("€", ["Lease"]),
        ('"AND" NOT (', ["Notes"]),
        ("INV-2041", ["Notes"]),
    ],
)
def test_search_finds_words_in_titles_and_messages(database, query, expected):
    add_chat(database, "Lease", "The café", "Rent is €900")
    add_chat(database, "Notes", "明天的会议很重要", "This and (not) invoice INV-2041")
    assert titles_found(database, query) == expected


def test_search_takes_any_text_as_words(database):
    add_chat(database, "Only", "zzzz")

    @given(st.text(alphabet="\"'*^:()-+%_\\ \0aNEAR会", max_size=12))
    def check(query):
        assert titles_found(database, query) == []

    check()


def test_search_follows_a_rename_and_shows_the_words_around_a_match(database):
    chat_id = add_chat(database, "Before", "Filler words. " * 20 + "The deposit is due in May.")
    save(database, chat_id, {"title": "After"})
    assert (titles_found(database, "before"), titles_found(database, "after")) == ([], ["After"])
    assert search_chats(database, "deposit")[0].snippet.endswith("The deposit is due in May.")


def test_an_erased_chat_leaves_no_bytes(database, path):
    for number in range(40):
        add_chat(database, f"Other {number}", "Ordinary text. " * 100)
    chat = Chat(title="qzxtitle", instructions="qzxrules", draft=Draft("qzxdraft", "e", "qzxedit"))
    reply = Message(chat.id, None, "assistant", "")
    for length in range(1, 400, 20):  # As a reply is saved while it streams.
        grown = Message(**vars(reply) | {"text": "qzxreply " * length, "reasoning": "qzxthought"})
        save(database, chat.id, chats.chat_columns(chat), [grown])
        add_chat(database, "Later")
    path.with_name(f"{path.name}.format-1").write_text("qzxbackup")
    chats.set_deleted(database, chat.id, True)
    assert b"qzx" in path.read_bytes() + path.with_name(f"{path.name}-wal").read_bytes()

    erase_deleted(database)
    save(database, chat.id, {}, [grown])  # A late save from its reply.

    assert b"qzx" not in bytes_on_disk(path.parent)
    assert len(titles_found(database, "ordinary")) == 40


def test_erasing_one_chat_leaves_another_that_can_still_be_undone(database):
    first, second = add_chat(database, "First"), add_chat(database, "Second")
    for chat_id in (first, second):
        chats.set_deleted(database, chat_id, True)
    erase_deleted(database, first)
    chats.set_deleted(database, second, False)
    assert [chat.title for chat in chats.list_chats(database)] == ["Second"]


def test_settings_keep_their_values_and_pass_over_unknown_ones(database):
    save_settings(database, {"zoom": 125, "temperature": 0.0, "from_the_future": 1})
    assert load_settings(database, Settings()) == Settings(zoom=125, temperature=0.0)


def test_an_upgrade_runs_after_a_backup(path):
    with closing(Database(path)) as database:
        add_chat(database, "Kept")
    with closing(Database(path, [*MIGRATIONS, ["CREATE TABLE extra (x)"]])) as database:
        assert (database.version, titles_found(database, "kept")) == (len(MIGRATIONS) + 1, ["Kept"])
    with closing(Database(path.with_name(f"{path.name}.format-{len(MIGRATIONS)}"))) as backup:
        assert titles_found(backup, "kept") == ["Kept"]


def test_a_store_from_before_documents_opens_whole(path):
    with closing(Database(path, MIGRATIONS[:1])) as old, old.transaction() as connection:
        connection.execute(
            "INSERT INTO chats (id, title, leaf_id, draft, updated)"
            " VALUES ('c', 'Old', 'm', 'Hi', 1)"
        )
        connection.execute(
            "INSERT INTO messages (id, chat_id, role, created, model, stats, text, reasoning)"
            " VALUES ('m', 'c', 'assistant', 1, '', ?, 'Hello', '')",
            ['{"output_tokens": 3}'],
        )
    with closing(Database(path)) as database:
        chat, (message,) = chats.load_chat(database, "c")
        assert (chat.draft, titles_found(database, "hello")) == (Draft("Hi"), ["Old"])
        assert (message.stats, message.attachments) == (Stats(output_tokens=3), ())


def test_files_summaries_and_citations_come_back_as_they_were_stored(database):
    chat_id, source = add_chat(database, "Lease"), Source("é.pdf", "p. 1", "“Rent”", "d", 0, 4)
    gap = Gap("é.pdf", "p. 2", "Damaged.")
    message = Message(
        chat_id,
        None,
        "assistant",
        "Text",
        attachments=(Attachment("é.pdf", unread=(gap,), notes=("A guess.",)),),
        task=StoredTask("any kind", '{"é": 1}'),
        basis=Basis((source,), (source,), notes=("Only one.",)),
    )
    save(database, chat_id, {}, [message])
    assert chats.load_chat(database, chat_id)[1][-1] == message


def test_a_failed_upgrade_leaves_the_store_as_it_was(path):
    with closing(Database(path)) as database:
        add_chat(database, "Kept")
    with pytest.raises(sqlite3.OperationalError):
        Database(path, [*MIGRATIONS, ["DELETE FROM chats"], ["not SQL"]])
    with closing(Database(path)) as database:
        assert titles_found(database, "kept") == ["Kept"]


def _newer(path):
    Database(path, [*MIGRATIONS, []]).close()


def _foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE theirs (x)")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (_newer, "newer version"),
        (_foreign, "another program"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(path, make, words):
    make(path)
    before = path.read_bytes()
    with pytest.raises(UserError, match=words):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_the_owner_can_read_the_store(database, path):
    add_chat(database, "Private")
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


def test_what_a_full_disk_refuses_is_kept_and_written_later(path):
    chat, outcomes = Chat(title="Long"), []
    message = Message(chat.id, None, "user", "word " * 50_000)
    with closing(Store(path)) as store:
        store.on_saved = outcomes.append
        store.run(Database.rows, "PRAGMA max_page_count = 1").result()
        store.save(chat.id, chats.chat_columns(chat), [message])
        assert store.load(chat.id) == (chat, [message])
        assert "disk is full" in str(outcomes[-1])
        store.run(Database.rows, "PRAGMA max_page_count = 100000").result()
    assert outcomes[-1] is None
    with closing(Store(path)) as store:
        assert store.load(chat.id) == (chat, [message])
