"""Parses documents, as the child process that `DocumentReader` starts.

Each request is a line of JSON and the file's bytes. Each answer is lines of JSON, which unlike a
pickle cannot carry code back out of a parser that was subverted.
"""

import base64
import gc
import json
import os
import sys
import traceback
from collections.abc import Iterator
from dataclasses import astuple
from typing import Any

from hearthside.common.errors import DocumentError
from hearthside.common.priority import lower_this_thread
from hearthside.documents.document import Finding, Note, Unread
from hearthside.documents.editable import Edit
from hearthside.documents.formats import open_file
from hearthside.domain.parts import Part


def main() -> None:
    lower_this_thread()
    # The readers multiply no large matrices, and starting NumPy's threads delays the first page.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # They make millions of small objects, and few cycles.
    gc.set_threshold(50_000)
    # A library that prints must not get into the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    for line in iter(sys.stdin.buffer.readline, b""):
        request = json.loads(line)
        data = sys.stdin.buffer.read(request["bytes"])
        for answer in _answers(request, data):
            answers.write(json.dumps(answer).encode() + b"\n")
            answers.flush()
            # Unlike a suspended process, one that waits like this still ends with its parent.
            if request.get("is_paced") and answer[0] == "Part" and not sys.stdin.buffer.readline():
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
        found, findings = open_file(name, data, password)
        yield ("Format", found.keeps_original)
        yield from map(_as_answer, findings)
        yield ("End",)
    except DocumentError as error:
        yield (type(error).__name__, error.happened, error.remedy)
    except ImportError as error:
        yield ("DocumentError", f"The reader for {name} is missing ({error}).", "Install again.")
    except Exception as error:
        # Parsers raise anything at a damaged file. Their message may quote it, so it is left out.
        frames = "".join(traceback.format_tb(error.__traceback__))
        yield ("Fault", f"{type(error).__name__}\n{frames}")


def _office_answer(request: dict[str, Any], data: bytes) -> tuple[object, ...]:
    from hearthside.documents.editing.files import OfficeFile

    file = OfficeFile(data, request["with_margins"])
    if "edits" not in request:
        return ("Text", *astuple(file.text()))
    edits = [Edit(*each) for each in request["edits"]]
    edited = file.edited(edits, request["text_before"], request["is_tracked"])
    return ("File", base64.b64encode(edited).decode())


def _as_answer(finding: Finding) -> tuple[object, ...]:
    match finding:
        case Part():
            return ("Part", *finding.to_json())
        case Unread(location, reason):
            return ("Unread", location.to_json(), reason)
        case Note(text):
            return ("Note", text)


if __name__ == "__main__":
    main()
