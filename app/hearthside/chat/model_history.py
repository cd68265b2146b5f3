"""Prepares a chat's messages for the model, which does not always see what the user sees."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from hearthside.chat.tasks.task import task_of
from hearthside.domain.messages import Message


def model_history(path: Sequence[Message]) -> list[Message]:
    """Returns the messages with tasks in their short form, and calculator results added."""
    return [
        _question(message, following) if message.role == "user" else _reply(message)
        for message, following in zip_longest(path, path[1:])
    ]


def _question(question: Message, reply: Message | None) -> Message:
    from hearthside.chat.calculator.sums import question_with_results, sums_in

    if task := task_of(reply):
        return replace(question, text=task.recalled_request(question))
    called = [each for each in reply.sums if each.origin == "model"] if reply else []
    sums = called or sums_in(question.text)
    return replace(question, text=question_with_results(question.text, sums)) if sums else question


def _reply(reply: Message) -> Message:
    task = task_of(reply)
    if task is None:
        return reply
    text = task.recalled_result(reply.text) if reply.finish == "stop" else ""
    return replace(reply, text=text, stats=None)
