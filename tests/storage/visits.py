"""What the tests of the store do in one run of Hearthside."""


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
