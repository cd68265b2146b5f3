"""A chat's messages as the model is given them, which is not always as the user sees them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from hearthside.domain.messages import Message
from hearthside.features.rewrite.routing import heading

# Characters: enough for any medium summary of one file. More would hold up every later question.
_LONGEST = 4500


def model_history(path: Sequence[Message]) -> list[Message]:
    return [
        _question(message, following) if message.role == "user" else _reply(message)
        for message, following in zip_longest(path, path[1:])
    ]


def _question(question: Message, reply: Message | None) -> Message:
    from hearthside.chat.calculator.sums import sums_in, told_to_the_model

    if reply and reply.rewrite:
        is_long = len(question.text) > _LONGEST
        return replace(question, text=heading(reply.rewrite)) if is_long else question
    called = [each for each in reply.sums if each.origin == "model"] if reply else []
    sums = called or sums_in(question.text)
    return replace(question, text=told_to_the_model(question.text, sums)) if sums else question


def _reply(reply: Message) -> Message:
    if not reply.is_long_job:
        return reply
    text = reply.text if len(reply.text) <= _LONGEST else ""
    if reply.summary:
        # Without its citations, which a model would imitate.
        points = reply.summary.points
        if sum(len(point.text) for point in points) > _LONGEST:
            points = tuple(point for point in points if point.kind == "overview")
        text = "\n".join(point.text for point in points)
    return replace(reply, text=text if reply.finish == "stop" else "", stats=None)
