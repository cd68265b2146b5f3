"""What the tests of the store do in one run of Hearthside."""

import sqlite3
from contextlib import closing


def say(app, text):
    app.client.ask(chat := app.chats.new(), text)
    return chat


def titles(app):
    return [chat.title for chat in app.chats.listing().result()]


def texts(app, chat):
    return [message.text for message in app.chats.open(chat.id).path()]


def erase(app, chat):
    app.chats.set_hidden(chat.id, True)
    app.chats.erase(chat.id).result()


def backups_in(folders):
    return sorted(folders.home.glob("backups/*.sqlite"))


def zero_root_page(store, name):
    with closing(sqlite3.connect(store)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    with store.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
