"""Decodes and transcribes one recording or dictation, as the child that `Transcriber` starts.

It is a process of its own because FFmpeg reads strangers' files, and CTranslate2 brings its own
threads and libraries, which would clash with llama.cpp's.
"""

import json
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

import psutil

from hearthside.common.priority import lower_this_thread
from hearthside.documents.recording_files import MOST_SECONDS
from hearthside.documents.speech.sound import Samples

Answer = tuple[object, ...]

# Each worker takes about 150 MB with the smallest model. Further cores share a worker's window.
_MOST_WORKERS = 4
_DICTATED_BYTES = 2**14


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Intel's OpenMP need pin no thread, and aborts if the system will not describe its cores.
    os.environ["KMP_AFFINITY"] = "disabled"
    # A library that prints must not get into the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    for answer in _answers(_request()):
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()


def _request() -> Any:
    return json.loads(sys.stdin.buffer.readline())


def _answers(request: dict[str, Any]) -> Iterator[Answer]:
    try:
        yield from _dictation(request) if "rate" in request else _recording(request)
    except ImportError as error:
        yield ("Missing", str(error))
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        yield ("Fault", f"{type(error).__name__}\n{frames}")


def _recording(request: dict[str, Any]) -> Iterator[Answer]:
    """Says how long a file is, and then waits to be given a model."""
    from hearthside.documents.speech.decoder import Decoder, NoSoundError, UndecodableError

    lower_this_thread()
    if sys.platform == "win32":  # There, the workers would not inherit this thread's priority.
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    source = request["path"] or sys.stdin.buffer.read(request["bytes"])
    try:
        decoder = Decoder(source)
    except (NoSoundError, UndecodableError) as error:
        yield ("NoSound" if isinstance(error, NoSoundError) else "Damaged",)
        return
    seconds = decoder.declared_s
    if not seconds:
        counter = Decoder(source)
        for _ in takewhile(lambda _: counter.decoded_s <= MOST_SECONDS, counter.blocks()):
            pass
        seconds = counter.decoded_s
    yield ("Opened", seconds)
    # A file may be longer than it says.
    blocks = takewhile(lambda _: decoder.decoded_s <= MOST_SECONDS + 1, decoder.blocks())
    yield from _transcribed(blocks, _request(), _MOST_WORKERS)


def _dictation(request: dict[str, Any]) -> Iterator[Answer]:
    """Hears 16-bit samples until its input ends. All cores share a window, since the user waits."""
    import numpy as np

    def blocks() -> Iterator[tuple[int, Samples]]:
        while data := sys.stdin.buffer.read(_DICTATED_BYTES):
            yield request["rate"], (np.frombuffer(data, np.int16) / 2**15).astype(np.float32)

    return _transcribed(blocks(), request, 1)


def _transcribed(
    blocks: Iterable[tuple[int, Samples]], order: dict[str, Any], most_workers: int
) -> Iterator[Answer]:
    from hearthside.documents.speech.listener import Listener
    from hearthside.documents.speech.whisper import Whisper
    from hearthside.documents.speech.windows import resampled, windows

    workers = min(order["cores"], most_workers)
    try:
        whisper = Whisper(order["model"], workers, min(order["cores"] // workers, _MOST_WORKERS))
    except Exception:
        yield ("BadModel",)
        return
    listener = Listener(whisper, workers, order["language"])
    for end, parts in listener.transcribe(windows(resampled(blocks), order["start"])):
        yield ("Heard", end, [part.to_json() for part in parts])
    yield ("End",)


if __name__ == "__main__":
    main()
