"""The errors that a person can act on. Any other exception is a bug."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from hearthside.common.i18n import tr
from hearthside.common.text import storable

USER_ERROR_EXIT = 3


class UserError(Exception):
    """An error that says what happened and what to do about it. Both are shown as written."""

    def __init__(self, happened: str, remedy: str) -> None:
        # They can quote a path that is not UTF-8, and are stored with a file that was not read.
        self.happened = storable(happened)
        self.remedy = storable(remedy)
        super().__init__(f"{self.happened} {self.remedy}")


class ModelError(UserError):
    """The model is missing, damaged or unusable: another model would help."""


class MemoryWarningError(ModelError):
    """The model is unlikely to fit in memory. The user may overrule this."""


class ServerError(ModelError):
    """An office server refused, or could not be reached."""


class ServerKeyError(ServerError):
    """The office server needs a key, or a different one."""


class ContextOverflowError(ServerError):
    """The prompt was too long for the office server.

    The sizes are the server's, or 0 if it gave none.
    """

    def __init__(self, host: str, prompt_size: int = 0, context_size: int = 0) -> None:
        super().__init__(
            tr("This is more than the model on {host} can hold at once.", host=host),
            tr("Start a new chat, or choose a smaller context in Settings."),
        )
        self.prompt_size = prompt_size
        self.context_size = context_size


class TooLargeError(UserError):
    """One message does not fit in the model's context."""


class DownloadError(UserError):
    """The model's host refused, could not be reached, or sent the wrong bytes."""


class DocumentError(UserError):
    """A document cannot be read. Any others that came with it can go on."""


class PasswordError(DocumentError):
    """The document needs a password, or a different one."""


class SpeechModelNeededError(UserError):
    """No speech model is installed. One can be downloaded, once the user agrees."""


class PolicyError(UserError):
    """The user's organization forbids the action, or its policy file cannot be followed."""


class DamagedStoreError(UserError):
    """The file that holds the chats is damaged."""


class CancelledError(Exception):
    """The user stopped the work. This is not a failure, and is never shown as one."""


@contextmanager
def file_errors(failure: str) -> Iterator[None]:
    """Turns an `OSError` into a `UserError`. `failure` is a clause, such as “Could not save it”."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise UserError(
                tr("{failure}: the disk is full.", failure=failure),
                tr("Free some space, then try again."),
            ) from error
        raise UserError(
            f"{failure}: {error.strerror or error}.",
            tr("Check that the place exists and that you may use it, then try again."),
        ) from error
