"""Prepares a chat's messages for the model, which does not always see what the user sees."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest

from hearthside.chat.tasks.task import task_of
from hearthside.domain.messages import Message
from hearthside.runtime.options import Author

_NEEDS_THE_DATE = re.compile(
    r"\b(?:today|tomorrow|yesterday|tonight|(?:this|next|last) (?:week|month|year|quarter|\w+day)"
    r"|current (?:date|month|year)|(?:what|which) (?:date|day|month|year) is it|how old|ago|overdue"
    r"|from now|(?:days|weeks|months|long) (?:left|until|till|since)|(?:yet|already|still)\?"
    r"|heute|aujourd['’]hui|hoy|oggi|hoje|vandaag|сегодня)|今天|今日",
    re.I,
)
_NEEDS_THE_AUTHOR = re.compile(
    r"\bwho am i\b|\bmy (?:name|role|job|title|company|firm|employer|organi[sz]ation)\b"
    r"|\bwhere do i work\b|\bintroduc\w+ (?:me|myself)\b|^.{0,40}\b(?:draft|write|compose|reply)\b",
    re.I,
)
# In a longer message the question is at one end, and the rest is something that was pasted.
_ASKED_CHARACTERS = 300


def model_history(path: Sequence[Message], author: Author) -> list[Message]:
    """Returns the messages with tasks in their short form, and with what the model cannot know.

    The date and the user's name go with the message that needs them, and not in the instructions.
    There a new day would change the prompt's start, and cost every chat its KV cache.
    """
    history, has_files = [], False
    for message, following in zip_longest(path, path[1:]):
        has_files = has_files or any(each.has_text for each in message.attachments)
        is_question = message.role == "user"
        reply = following if is_question else message
        if reply and reply.basis and reply.basis.is_withheld:
            # A small model that has seen a refusal goes on refusing.
            history.append(replace(message, text=""))
        elif is_question:
            history.append(_question(message, reply, author, has_files))
        else:
            history.append(_reply(message))
    return history


def day_of(message: Message) -> date:
    return date.fromtimestamp(message.created)


def is_only_arithmetic(question: Message) -> bool:
    """Tells whether a question in a chat with files is for the calculator, and not for them."""
    from hearthside.chat.calculator.dates import dates_in
    from hearthside.chat.calculator.sums import opening_for, sums_in

    text = question.text
    return dates_in(text, day_of(question), True)[1] or bool(opening_for(text, sums_in(text)))


def _question(question: Message, reply: Message | None, author: Author, has_files: bool) -> Message:
    from hearthside.chat.calculator.dates import dates_in, in_words
    from hearthside.chat.calculator.sums import sums_in

    if task := task_of(reply):
        return replace(question, text=task.recalled_request(question))
    text, today = question.text, day_of(question)
    called = [each for each in reply.sums if each.origin == "model"] if reply else []
    given = [each.line for each in dates_in(text, today, has_files)[0] or called or sums_in(text)]
    asked = text if len(text) <= _ASKED_CHARACTERS else text.partition("\n")[0][:_ASKED_CHARACTERS]
    if not given and _NEEDS_THE_DATE.search(asked):
        given.append(f"today is {in_words(today)}")
    if author.described and _NEEDS_THE_AUTHOR.search(asked):
        given.append(author.described)
    # The word “calculator” is avoided, since a small model then apologizes for not having one.
    return (
        replace(question, text=f"{text}\n\nTake it as given that {'; '.join(given)}.")
        if given
        else question
    )


def _reply(reply: Message) -> Message:
    task = task_of(reply)
    if task is None:
        return reply
    text = task.recalled_result(reply.text) if reply.finish == "stop" else ""
    return replace(reply, text=text, stats=None)
