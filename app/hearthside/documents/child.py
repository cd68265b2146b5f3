"""Parses documents, as the child process that `DocumentReader` starts.

Each request is a line of JSON and the file's bytes. Each answer is lines of JSON, which unlike a
pickle cannot carry code back out of a parser that was subverted.

It has no translations of its own, and asks its parent for each. The readers are imported only once
a request has named the language, since some keep translated text in constants.
"""

import base64
import gc
import json
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from dataclasses import astuple, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import ENGLISH, Language, set_language, tr
from hearthside.common.priority import lower_this_thread
from hearthside.domain.parts import Part

if TYPE_CHECKING:
    from hearthside.documents.document import Finding


def main() -> None:
    lower_this_thread()
    # The readers multiply no large matrices, and starting NumPy's threads delays the first page.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # They make millions of small objects, and few cycles.
    gc.set_threshold(50_000)
    # A library that prints must not get into the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # A reader may word a message on a thread of its own.
    talking = threading.Lock()

    def send(answer: tuple[object, ...]) -> None:
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()

    @cache
    def translate(text: str, remark: str, count: int) -> str:
        with talking:
            send(("Translate", text, remark, count))
            return str(json.loads(sys.stdin.buffer.readline())["translation"])

    for line in iter(sys.stdin.buffer.readline, b""):
        request = json.loads(line)
        data = sys.stdin.buffer.read(request["bytes"])
        code, thousands, decimal = request["language"]
        language = Language(thousands=thousands, decimal=decimal, code=code)
        set_language(language if code == ENGLISH else replace(language, translate=translate))
        for answer in _answers(request, data):
            with talking:
                send(answer)
                # Unlike a suspended process, one that waits like this still ends with its parent.
                waits = request.get("is_paced") and answer[0] == "Part"
                if waits and not sys.stdin.buffer.readline():
                    return


def _answers(request: dict[str, Any], data: bytes) -> Iterator[tuple[object, ...]]:
    name, password = request["name"], request["password"]
    try:
        if "picture" in request:
            from hearthside.documents.readers.page_picture import page_picture

            png, boxes = page_picture(data, password, *request["picture"])
            yield ("Picture", base64.b64encode(png).decode(), boxes)
            return
        if "with_margins" in request:
            yield _office_answer(request, data)
            return
        from hearthside.documents.formats import open_file

        found, findings = open_file(name, data, password)
        yield ("Format", found.keeps_original)
        yield from map(_as_answer, findings)
        yield ("End",)
    except DocumentError as error:
        yield (type(error).__name__, error.happened, error.remedy)
    except ImportError as error:
        yield (
            "DocumentError",
            tr("The reader for {name} is missing ({error}).", name=name, error=error),
            tr("Install again."),
        )
    except Exception as error:
        # Parsers raise anything at a damaged file. Their message may quote it, so it is left out.
        frames = "".join(traceback.format_tb(error.__traceback__))
        yield ("Fault", f"{type(error).__name__}\n{frames}")


def _office_answer(request: dict[str, Any], data: bytes) -> tuple[object, ...]:
    from hearthside.documents.editable import Edit
    from hearthside.documents.editing.files import OfficeFile

    file = OfficeFile(data, request["with_margins"])
    if "edits" not in request:
        return ("Text", *astuple(file.text()))
    edits = [Edit(*each) for each in request["edits"]]
    edited = file.edited(edits, request["text_before"], request["is_tracked"])
    return ("File", base64.b64encode(edited).decode())


def _as_answer(finding: "Finding") -> tuple[object, ...]:
    from hearthside.documents.document import Note, Unread

    match finding:
        case Part():
            return ("Part", *finding.to_json())
        case Unread(location, reason):
            return ("Unread", location.to_json(), reason)
        case Note(text):
            return ("Note", text)


if __name__ == "__main__":
    main()
