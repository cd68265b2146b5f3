"""Years of use: many chats, a very long one, and many turns in one sitting."""

import gc
import random
import time
from contextlib import closing

import psutil

from benchmarks.contest import never_ending
from benchmarks.rig import Result
from benchmarks.rows.window_rows import starts
from benchmarks.texts import PARAGRAPHS
from hearthside.domain.messages import Chat, Message
from hearthside.storage.chats import Change, chat_columns, save_changes
from hearthside.storage.database import Database
from support.long_chat import store_long_chat


def scale(rig, runs):
    _store_chats(rig.folders, 10_000)
    long_chat = store_long_chat(rig.folders, 1000)
    shown = [report["on_screen"] for report in starts(rig, runs)]
    yield Result("10,000 chats: window on screen", shown, "{:.2f} s", at_most=1)
    rig.open(max_tokens=100, context=2048)
    sidebar, searches, openings = rig.window.sidebar, [], []
    for words in ("the", "invoice", "committee budget", "questionn", "4821", "nothingness"):
        answered = []
        sidebar.search.blockSignals(True)
        sidebar.search.setText(words)
        started = time.perf_counter()
        sidebar.refresh()
        # The store and the window each take their work in order.
        rig.window.bridge.when_done(rig.window.application.save_now(), answered.append)
        rig.wait(lambda answered=answered: answered, every_ms=1)
        searches.append(1000 * (time.perf_counter() - started))
    sidebar.search.clear()
    yield Result(
        "10,000 chats: a search, rare word to commonest", searches, "{:.0f} ms", at_most=100
    )
    for _ in range(runs):
        rig.window.navigator.new()
        rig.settle()
        started = time.perf_counter()
        rig.window.navigator.open(long_chat)
        rig.wait(lambda: rig.session.conversation.id == long_chat, every_ms=1)
        rig.window.repaint()
        openings.append(time.perf_counter() - started)
    yield Result("opening a chat of 1,000 messages", openings, "{:.2f} s", at_most=0.3)
    ratios = [_in_a_long_chat(rig, long_chat) for _ in range(min(runs, 3))]
    yield Result("tokens/s there, against a short chat as deep", ratios, "{:.2f}×", at_least=0.97)


def turns(rig, runs):
    """By turn 100 the context has been full several times."""
    rig.open(max_tokens=3, context=1024)
    rig.window.navigator.new()
    sizes = {}
    for turn in range(1, 501):
        rig.send(f"Note {turn}.")
        rig.wait(lambda: not rig.session.is_busy)
        if turn in (100, 500):
            rig.settle()
            gc.collect()
            sizes[turn] = psutil.Process().memory_info().rss / 1e6
    yield Result(
        "more memory at turn 500 than at 100", [sizes[500] - sizes[100]], "{:.0f} MB", at_most=50
    )


def _in_a_long_chat(rig, long_chat):
    question = rig.texts.essay()
    with never_ending():
        rig.window.navigator.open(long_chat)
        rig.wait(lambda: rig.session.conversation.id == long_chat)
        long = rig.ask(question).stats
        rig.window.navigator.new()
        short = rig.ask(f"{rig.texts.tokens(long.prompt_tokens - 50)}\n\n{question}").stats
    return long.decode_tok_s / short.decode_tok_s


def _store_chats(folders, count):
    """Of three questions and answers each, over three years."""
    chance, words = random.Random(1), " ".join(PARAGRAPHS).split()

    def text(length):
        return f"{' '.join(chance.choices(words, k=length))} {chance.randrange(10_000)}"

    with closing(Database(folders.store)) as database, database.transaction():
        for _ in range(count):
            chat, messages = Chat(text(5), updated=time.time() - chance.random() * 1e8), []
            for role, length in (("user", 15), ("assistant", 80)) * 3:
                messages.append(
                    Message(chat.id, messages[-1].id if messages else None, role, text(length))
                )
            columns = chat_columns(chat) | {"leaf_id": messages[-1].id}
            save_changes(database, chat.id, Change(columns, {each.id: each for each in messages}))
