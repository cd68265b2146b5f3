"""A user's request as a value, and the one place where it is routed to a task or to a reply."""

from dataclasses import dataclass, replace

from hearthside.attachments.document_cache import Files
from hearthside.chat.tasks.kinds import TaskKinds
from hearthside.chat.tasks.task import Task
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message

_LONGEST_REQUEST = 500


@dataclass(frozen=True)
class ChatRequest:
    """What the user asks of a chat: a typed message, a task or both, with any files."""

    text: str = ""
    # The task that a button or a command asks for. If it is None, the text and the files decide.
    task: Task | None = None
    # If this is None, the draft's files go with the message.
    files: Files | None = None
    # The message that this is a new version of, which starts a branch.
    edit_of: str | None = None


def route(
    request: ChatRequest, conversation: Conversation, kinds: TaskKinds
) -> tuple[Message, Task | None]:
    """Makes the user's message for a request, and finds the task that it starts, if any."""
    chat = conversation.chat
    original = conversation.get(request.edit_of)
    added = request.files.attachments if request.files else chat.draft.attachments
    question = Message(
        chat.id,
        original.parent_id if original else chat.leaf_id,
        "user",
        _tidied(request.text),
        attachments=(*(original.attachments if original else ()), *added),
    )
    task = request.task
    if task is None or (question.text and not task.accepts(question)):
        task = kinds.route([*conversation.path_to(question.parent_id), question])
    if task and not question.text:
        question = replace(question, text=task.request_text(len(question.attachments)))
    return question, task


def split_request(text: str, kinds: TaskKinds) -> tuple[str, str]:
    """Splits a message into a first line that asks for something, and the text under it.

    The line must be a question or start a task, as “Proofread this:” does. Otherwise it is "".
    """
    line, _, rest = text.partition("\n")
    if len(line) > _LONGEST_REQUEST or not line.strip() or not rest.strip():
        return "", text
    with_a_file = Message("", None, "user", line, attachments=(Attachment(""),))
    is_request = line.rstrip().endswith(("?", "？", "؟")) or kinds.route([with_a_file])
    return (line, rest.lstrip("\n")) if is_request else ("", text)


def check_question(text: str) -> None:
    if not text.strip():
        raise UserError(tr("The message is empty."), tr("Type a question, then send it."))


def _tidied(text: str) -> str:
    # Leading spaces stay: they may be the first line's indentation.
    return storable(text).lstrip("\r\n").rstrip()
