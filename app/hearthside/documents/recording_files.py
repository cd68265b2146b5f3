"""Tells a recording from other files, and sets the limits for one."""

import re
from pathlib import PurePath

MOST_SECONDS = 4 * 60 * 60
MOST_BYTES = 4 * 2**30
SIGNATURE_BYTES = 12
_VIDEO_SUFFIXES = (".mp4", ".m4v", ".webm", ".mov", ".mkv", ".avi", ".wmv", ".3gp")
_SUFFIXES = (
    *(".wav", ".mp3", ".m4a", ".ogg", ".oga", ".opus", ".flac", ".aac", ".wma", ".amr", ".aiff"),
    *_VIDEO_SUFFIXES,
)
# Phones' photos are in the same container as MP4, so its brands are named.
_SIGNATURE = re.compile(
    rb"(RIFF|RF64)....WAVE|ID3[\2-\4]|\xff[\xfb\xf3\xf2]|OggS\0|fLaC[\0\x80]|\x1aE\xdf\xa3"
    rb"|....ftyp(M4[ABV] |mp4\d|iso[m\d]|qt  |3gp|dash)",
    re.S,
)


def is_recording(name: str, opening: bytes) -> bool:
    return PurePath(name).suffix.lower() in _SUFFIXES or bool(_SIGNATURE.match(opening))


def is_video(name: str) -> bool:
    return PurePath(name).suffix.lower() in _VIDEO_SUFFIXES
