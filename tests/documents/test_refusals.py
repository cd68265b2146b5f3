"""Files that cannot be read, and parsers that misbehave."""

import io
import json
import subprocess
import sys
import tracemalloc
from contextlib import suppress

import docx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.common.errors import CancelledError, DocumentError
from hearthside.documents.document import MOST_BYTES
from hearthside.documents.reader import DocumentReader, load_file, load_stream
from hearthside.domain.locations import Page
from support.sample_documents import epub, package, pdf, saved


def samples():
    report, book = docx.Document(), openpyxl.Workbook()
    report.add_paragraph("Whole text")
    book.active.append(["Whole text"])
    return {
        "a.docx": saved(report),
        "a.xlsx": saved(book),
        "a.pdf": pdf("Whole text"),
        "a.epub": epub("<p>Whole text</p>"),
    }


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt", b" \r\n", "No text"),
        ("a.pdf", bytes(range(256)) * 9, "damaged"),
        ("a.pdf", bytes(999), "damaged"),
        ("a.exe", b"MZ\x90\0\3\0\0\0" * 99, "not a kind of file"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c" + bytes(99), "Extract All"),
        ("a.zip", b"Rar!\x1a\x07\x01\0" + bytes(99), "Extract All"),
        ("a.vsdx", package({"[Content_Types].xml": "<Types/>"}), "Open it in Visio"),
        ("a.mp4", b"\0\0\0\x18ftypmp42" + bytes(99), "added by itself"),
        ("a.pst", b"!BDN" + bytes(99), "drag the messages"),
        ("a.gdoc", b'{"doc_id": "1"}', "only a link"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause_and_the_next_file_is_read(reader, name, data, words):
    with pytest.raises(DocumentError, match=words):
        reader.read(name, data)
    assert reader.read("next.txt", b"Next").words == 1


@pytest.mark.parametrize("name", samples())
def test_a_cut_file_is_read_whole_or_refused(reader, name):
    data = samples()[name]

    @settings(max_examples=25)
    @given(st.integers(16, len(data)))
    def check(length):
        with suppress(DocumentError):
            assert reader.read(name, data[:length]).parts[0].text == "Whole text"

    check()
    assert reader.read("wrong.html", data).parts[0].text == "Whole text"


def test_a_web_page_under_an_office_name_is_read_with_a_note(reader):
    document = reader.read("export.xls", b"<table><tr><td>a<td>1</table>")
    assert document.parts[0].text == "a | 1"
    assert "holds a web page" in document.notes[0].text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("huge.pdf", "the limit is 200 MB. Split it"),
        ("huge.mbox", "the limit is 200 MB. Move the messages"),
        ("huge.PST", "drag the messages"),
        ("huge.mp4", "added by itself"),
    ],
)
def test_a_file_past_the_size_limit_is_refused_unread(tmp_path, name, words):
    with (tmp_path / name).open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(DocumentError, match=words):
        load_file(tmp_path / name)


def test_a_small_file_takes_little_memory_to_load(tmp_path):
    (tmp_path / "note.txt").write_bytes(b"Rent")
    tracemalloc.start()
    try:
        assert load_file(tmp_path / "note.txt") == b"Rent"
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES / 10
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("size", "loaded"), [(0, 0), (8, 8), (10, 10), (11, 11), (30, 11)])
def test_a_stream_is_loaded_to_one_byte_past_the_limit(monkeypatch, size, loaded):
    monkeypatch.setattr("hearthside.documents.reader.MOST_BYTES", 10)
    monkeypatch.setattr("hearthside.documents.reader._BYTES_AT_ONCE", 4)
    assert load_stream(io.BytesIO(bytes(range(size)))) == bytes(range(loaded))


@pytest.mark.parametrize(
    ("fault", "limits", "words"),
    [
        ("os._exit(1)", {}, "crash"),
        ("time.sleep(60)", {"silence_s": 2}, "no progress"),
        ("held = b'x' * 2**28; time.sleep(60)", {"memory_bytes": 2**27}, "memory"),
    ],
)
def test_a_parser_that_misbehaves_costs_only_the_rest_of_its_file(
    monkeypatch, fault, limits, words
):
    first_page = json.dumps(["Part", Page(1).to_json(), "Kept"])
    child = f"import os, time; input(); print({first_page!r}, flush=True); {fault}"
    with DocumentReader(**limits) as reader:
        with monkeypatch.context() as patch:
            patch.setattr("hearthside.documents.reader._CHILD", [sys.executable, "-c", child])
            document = reader.read("a.pdf", b"x")
        (unread,) = document.unread
        assert (document.parts[0].text, unread.place) == ("Kept", "after p. 1")
        assert words in unread.reason
        assert reader.read("next.txt", b"Next").words == 1


def test_a_cancelled_read_leaves_nothing_for_the_next(reader):
    seen = []
    with pytest.raises(CancelledError):
        reader.read("a.pdf", pdf(*["Page"] * 50), None, seen.append, cancelled=lambda: bool(seen))
    assert [part.text for part in reader.read("next.txt", b"Next").parts] == ["Next"]


def test_the_read_command(tmp_path):
    def read(*words, stdin=b""):
        command = [sys.executable, "-P", "-m", "hearthside", "read", *map(str, words)]
        return subprocess.run(command, input=stdin, capture_output=True)

    path = tmp_path / "bail à loyer.pdf"
    path.write_bytes(pdf("Rent is due", encrypt="sesame"))
    assert json.loads(read(path, "--password", "sesame", "--json").stdout) == {
        "file": path.name,
        "words": 3,
        "parts": [{"place": "p. 1", "text": "Rent is due"}],
        "unread": [],
        "notes": [],
    }
    partial = read("-", "--json", stdin="ééééé".encode()[:-1])
    assert (partial.returncode, b"Not read" in partial.stderr) == (0, True)
    assert json.loads(partial.stdout)["unread"][0].keys() == {"file", "place", "reason"}
    for file, words in ((path, b"--password"), (tmp_path, b"folder"), (tmp_path / "gone", b"gone")):
        refused = read(file)
        assert (refused.returncode, refused.stdout, words in refused.stderr) == (3, b"", True)
