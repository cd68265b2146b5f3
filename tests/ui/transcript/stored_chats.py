"""Opens a stored chat with any messages."""

from contextlib import closing

from hearthside.domain.messages import Chat, Message
from hearthside.storage.chats import Change, chat_columns, save_changes
from hearthside.storage.database import Database


def open_stored(user, folders, reply, question="Go on", title="Stored", **fields):
    """Stores a question and its reply, which has the other `fields`, and opens that chat."""
    chat = Chat(title=title)
    asked = Message(chat.id, None, "user", question)
    answer = Message(chat.id, asked.id, "assistant", reply, **{"finish": "stop", **fields})
    with closing(Database(folders.store)) as database:
        columns = chat_columns(chat) | {"leaf_id": answer.id}
        save_changes(database, chat.id, Change(columns, {asked.id: asked, answer.id: answer}))
    count = len(user.titles())
    user.leave_and_come_back()
    user.wait(lambda: len(user.titles()) > count)
    user.sidebar.click(0)
    user.wait(lambda: user.chat.id == chat.id)
