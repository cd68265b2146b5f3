"""Erasing chats from a store of 500 MB, while the user goes on typing."""

import random
import time
from contextlib import closing, suppress

import psutil

from benchmarks.rig import Result
from benchmarks.stalls import longest_stall
from benchmarks.texts import PARAGRAPHS
from hearthside.domain.documents import StoredDocument
from hearthside.domain.ids import new_id
from hearthside.domain.locations import Page
from hearthside.domain.messages import Chat, Message
from hearthside.domain.parts import Part
from hearthside.storage.chats import Change, chat_columns, save_changes
from hearthside.storage.database import Database

_STORE_BYTES = 500e6


def erasing(rig, runs):
    chat_ids = _fill(rig.folders.store)
    rig.open(max_tokens=20, context=1024)
    stalls, memory, waits, seconds = [], [], [], []
    for _ in range(min(runs, 3)):
        rig.ask("Hello")
        rig.settle()
        before, sizes, saves, started = _memory_mb(), [], [], time.perf_counter()
        with longest_stall(stalls):
            for _ in range(2):
                rig.window.navigator.delete(chat_ids.pop(), "A chat")
                rig.window.navigator.finish_deleting()
            # It is queued behind both erases.
            done = rig.window.application.chats.erase()
            rig.window.navigator.new()
            while not done.done():
                saves.append(_type_and_save(rig))
                sizes.append(_memory_mb())
                rig.idle(0.1)
        done.result()
        seconds.append((time.perf_counter() - started) / 2)
        memory.append(max(sizes) - before)
        waits.append(max(saves))
    yield Result("erasing from 500 MB: longest stall", stalls, "{:.0f} ms", at_most=100)
    yield Result("erasing from 500 MB: more memory", memory, "{:.0f} MB", at_most=100)
    yield Result("erasing from 500 MB: longest wait to save a draft", waits, "{:.2f} s", at_most=1)
    yield Result("erasing from 500 MB: time for each chat", seconds, "{:.0f} s")


def _type_and_save(rig):
    rig.page.composer.box.insertPlainText("a ")
    rig.session.draft.save()
    started, saved = time.perf_counter(), rig.window.application.save_now()
    rig.wait(saved.done, every_ms=2)
    saved.result()
    return time.perf_counter() - started


def _memory_mb():
    total = (process := psutil.Process()).memory_info().rss
    for child in process.children():
        with suppress(psutil.Error):
            # Until it starts its own program, a child shows its parent's memory.
            total += child.memory_info().rss if child.cmdline() != process.cmdline() else 0
    return total / 1e6


def _fill(store):
    """Stores chats of twelve messages and a document of 30 pages each, and returns their ids."""
    chance, words, ids = random.Random(1), " ".join(PARAGRAPHS).split(), []
    pages = [" ".join(chance.choices(words, k=400)) for _ in range(500)]
    with closing(Database(store)) as database:
        while store.stat().st_size < _STORE_BYTES:
            with database.transaction():
                for _ in range(50):
                    chat, messages = Chat(f"Chat {len(ids)}"), []
                    for role, length in (("user", 200), ("assistant", 2400)) * 6:
                        text = f"{chance.choice(pages)[:length]} {chance.randrange(10**6)}"
                        messages.append(
                            Message(chat.id, messages[-1].id if messages else None, role, text)
                        )
                    parts = tuple(Part(Page(at), chance.choice(pages)) for at in range(1, 31))
                    document = StoredDocument(new_id(), "report.pdf", parts)
                    columns = chat_columns(chat) | {"leaf_id": messages[-1].id}
                    change = Change(columns, {m.id: m for m in messages}, {document.id: document})
                    save_changes(database, chat.id, change)
                    ids.append(chat.id)
    chance.shuffle(ids)
    return ids
