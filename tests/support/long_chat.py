"""A stored chat of any length."""

from contextlib import closing

from hearthside.domain.messages import Chat, Message
from hearthside.storage.chats import Change, chat_columns, save_changes
from hearthside.storage.database import Database

_ANSWERS = (
    "A short answer, number {0}.",
    "Points for item {0}:\n\n- The **first**, which runs on for a while.\n- The second.\n\nDone.",
    "Code {0}:\n\n```python\ndef total(rows):\n    return sum(row.amount for row in rows)\n```",
    "| Item {0} | Cost |\n|---|--:|\n| Paper | 12.50 |\n| Toner | 89.00 |\n\nThat is all.",
)


def store_long_chat(folders, count, title="A long chat"):
    folders.create()
    chat, messages = Chat(title=title), []
    for number in range(count):
        parent = messages[-1].id if messages else None
        if number % 2:
            text = _ANSWERS[number // 2 % len(_ANSWERS)].format(number)
            messages.append(Message(chat.id, parent, "assistant", text, finish="stop"))
        else:
            messages.append(Message(chat.id, parent, "user", f"Question number {number}?"))
    with closing(Database(folders.store)) as database:
        columns = chat_columns(chat) | {"leaf_id": messages[-1].id}
        save_changes(database, chat.id, Change(columns, {each.id: each for each in messages}))
    return chat.id
