"""Defines what is stored of a recording, beside its transcript."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recording:
    """Identifies a recording, and says how far its transcript has come. Times are in seconds."""

    sha256: str
    seconds: float
    # The id of the speech model.
    model: str
    transcribed_s: float = 0.0
    is_finished: bool = False
    # How much of its sound could not be decoded, though the file says that it is there.
    lost_s: float = 0.0
    # Where it was added from, if from a disk, and that file's size and date then.
    path: str = ""
    bytes: int = 0
    modified_ns: int = 0
