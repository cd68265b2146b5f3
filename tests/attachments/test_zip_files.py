"""A zip file is a folder: to the importer, to `read`, and as an email's attachment."""

import io
import struct
import unicodedata
import zipfile
import zlib
from email.message import EmailMessage

import docx
import pytest
from hypothesis import given, settings

from hearthside.attachments.input_files import InputFile, gather
from hearthside.common.errors import DocumentError
from hearthside.documents.reader import DocumentReader
from support.fuzzing import damaged, memory_cap
from support.sample_documents import package, pdf, saved

# "The rent is due. " 3,000 times. Plain Deflate cannot unpack it: its one match is too long.
DEFLATE64 = bytes.fromhex("0bc94855284acd2b51c82c5648294dd553182539160000")
# Where these fields are in a member's entry in the zip's list.
FLAGS, METHOD, CRC, SIZE = (8, "<H"), (10, "<H"), (16, "<I"), (24, "<I")


@pytest.fixture(scope="module")
def reader():
    with DocumentReader() as reader:
        yield reader


def compressed(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def stating(data, changes):
    """Changes what a zip states of its last member."""
    changed, entry = bytearray(data), data.rindex(b"PK\x01\x02")
    for (at, layout), value in changes.items():
        struct.pack_into(layout, changed, entry + at, value)
    return bytes(changed)


def unzipped(data):
    """Each file's content by its name, or why it has none."""
    found = {}
    for file in gather([InputFile("a.zip", data)]):
        try:
            found[file.name] = file.load()
        except DocumentError as refusal:
            found[file.name] = refusal.happened
    return found


def test_a_zip_has_the_same_files_as_its_folder(tmp_path):
    clutter = ["Bills/.DS_Store", "Bills/~$b.docx", "Bills/Old/Thumbs.db", "Bills/.git/config"]
    names = ["Bills/b.txt", "Bills/Old/a.txt", "Bills/a.txt", "Bills/Old copy.txt", *clutter]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    extras = {"Bills/": "", "__MACOSX/Bills/b.txt": "Finder's own", "Bills/Icon\r": ""}
    (path := tmp_path / "Bills.ZIP").write_bytes(compressed(extras | {n: n for n in names}))
    folder, from_zip = (
        [(file.name, file.load()) for file in gather([InputFile.from_path(each)] * 2)]
        for each in (tmp_path / "Bills", path)
    )
    assert from_zip == folder and len(folder) == 4
    in_a_folder = [file.name for file in gather([InputFile.from_path(tmp_path)])]
    assert in_a_folder[4:] == [f"Bills.ZIP/{name}" for name, _ in folder]


def test_each_member_gets_a_card_and_a_pdf_keeps_its_pages(client, chat):
    members = {"lease.pdf": pdf("One", "Two"), "gone.txt": "", "note.txt": "The gate is green."}
    gone, lease, note = client.attach(chat, ("a.zip", compressed(members)))
    assert (lease.name, lease.extent, note.words) == ("lease.pdf", "2 pages", 4)
    assert "gone.txt is empty" in gone.unread[0].reason
    assert client.app.documents.original(lease.id)[0].read_bytes() == members["lease.pdf"]


def test_listing_a_zip_unpacks_nothing(tmp_path):
    (path := tmp_path / "a.zip").write_bytes(compressed({"a": bytes(2**25), "b": bytes(2**25)}))
    with memory_cap(8):
        first, _ = gather([InputFile.from_path(path)])
    assert len(first.load()) == 2**25


def test_places_name_the_member_also_in_an_email(reader):
    data = compressed(
        {"a.txt": "One", "In/more.zip": package({"b.pdf": pdf("Two")}), "c.pdf": "\0"}
    )
    message = EmailMessage()
    message["From"] = "office@example.org"
    message.set_content("See the files.")
    message.add_attachment(data, "application", "zip", filename="Files.zip")
    places = ["a.txt, line 1", "In/more.zip/b.pdf, p. 1"]
    document = reader.read("Files.zip", data)
    assert [part.place for part in document.parts] == places
    assert [each.place for each in document.unread] == ["c.pdf"]
    attached = reader.read("a.eml", bytes(message)).parts[1:]
    assert [part.place for part in attached] == [f"attachment Files.zip, {at}" for at in places]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Übersicht März.txt", "cp850"),
        ("Счёт на оплату.txt", "cp866"),
        # Its last letter ends in the byte of a backslash.
        ("見積もり表.txt", "cp932"),
        ("会议记录.txt", "gbk"),
        ("계약서.txt", "cp949"),
        ("Résumé й.txt", "mac"),
    ],
)
def test_a_name_in_an_encoding_that_the_zip_does_not_state(name, encoding):
    is_mac = encoding == "mac"
    written = unicodedata.normalize("NFD", name).encode() if is_mac else name.encode(encoding)
    stand_in = "x" * len(written)
    assert unzipped(package({stand_in: "A"}).replace(stand_in.encode(), written)) == {name: b"A"}


def test_a_unicode_name_beside_the_old_one_is_used_and_paths_are_tidied():
    entry = zipfile.ZipInfo("___.txt")
    field = struct.pack("<BI", 1, zlib.crc32(b"___.txt")) + "акт.txt".encode()
    entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    members = {entry: "A", "Old\\b.txt": "B", "./../c.txt": "C", "..": "D"}
    names = {"акт.txt": b"A", "Old/b.txt": b"B", "c.txt": b"C", "file": b"D"}
    assert unzipped(package(members)) == names


def test_deflate64_and_bzip2_are_unpacked():
    text = b"The rent is due. " * 3000
    truth = {METHOD: 9, SIZE: len(text), CRC: zlib.crc32(text)}
    assert unzipped(stating(package({"a.txt": DEFLATE64}), truth)) == {"a.txt": text}
    assert unzipped(compressed({"a.txt": text}, zipfile.ZIP_BZIP2)) == {"a.txt": text}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({FLAGS: 1}, "zip password"),
        ({METHOD: 98}, "cannot unpack"),
        ({SIZE: 201 * 2**20}, "the limit is 200 MB"),
        # It holds far more than it states.
        ({SIZE: 9}, "damaged"),
    ],
)
def test_a_member_that_cannot_be_unpacked_costs_only_itself(reader, changes, words):
    data = stating(compressed({"a.txt": "Kept", "b.txt": bytes(2**24)}), changes)
    with memory_cap(8):
        found = unzipped(data)
    assert found["a.txt"] == b"Kept" and words in found["b.txt"]
    (unread,) = reader.read("a.zip", data).unread
    assert unread.place == "b.txt" and words in unread.reason


def test_a_member_whose_text_has_changed_is_damaged():
    data = package({"a.txt": "Pay 100"}).replace(b"100", b"900")
    assert "damaged" in unzipped(data)["a.txt"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (package({}), "has no files"),
        (package({"Empty/": "", ".DS_Store": "x"}), "has no files"),
        (stating(package({"a.txt": "Text"}), {FLAGS: 1}), "zip password"),
        (stating(package({"a.txt": "Text"}), {SIZE: 2**30 + 1}), "1 GB"),
        (package({"a.txt": "Text"})[:-9], "damaged"),
        (package({"a.txt": "Text", "b.zip": package({"b.txt": "Part"})})[:-125], "damaged"),
    ],
    ids=["empty", "clutter", "password", "too much", "cut", "cut after an inner zip"],
)
def test_a_zip_is_refused_whole(reader, data, words):
    assert words in unzipped(data)["a.zip"]
    with pytest.raises(DocumentError, match=words):
        reader.read("a.zip", data)


def test_the_limit_on_files_holds_across_zips_inside_zips(reader):
    inner = package({f"{number:03}.txt": "Text" for number in range(300)})
    files = gather([InputFile("a.zip", package({"a.zip": inner, "b.zip": inner, "c.zip": inner}))])
    assert len(files) == 501 and "b.zip/200.txt and any after it" in files[-1].refusal.happened
    # Under another name, an inner zip is found only when it is read.
    document = reader.read("a.zip", package({"a.dat": inner, "b.dat": inner}))
    assert len(document.parts) == 498 and "Only 500 files" in document.unread[0].reason


def test_zips_inside_zips_are_bounded_in_depth_and_size():
    data = package({"a.txt": "Text"})
    for _ in range(3):
        data = package({"in.zip": data})
    assert "too many other zip files" in unzipped(data)["in.zip/in.zip/in.zip"]
    large = stating(package({"a.txt": "Text"}), {SIZE: 600 * 2**20})
    assert "1 GB in all" in unzipped(package({"a.zip": large, "b.zip": large}))["b.zip"]


def test_a_word_file_is_not_unpacked_whatever_its_name(reader):
    report = docx.Document()
    report.add_paragraph("Whole text")
    data = saved(report)
    assert unzipped(data) == {"a.zip": data}
    assert unzipped(package({"a.docx": data})) == {"a.docx": data}
    (part,) = reader.read("a.zip", package({"a.docx": data})).parts
    assert (part.place, part.text) == ("a.docx, paragraph 1", "Whole text")


@settings(max_examples=150)
@given(damaged(compressed({"a.txt": "Text " * 9, "b.zip": compressed({"c.txt": "Text " * 9})})))
def test_a_damaged_zip_gives_whole_files_or_reasons(data):
    for name, content in unzipped(data).items():
        is_not_unpacked = name == "a.zip" or content[:2] == b"PK"
        assert isinstance(content, str) or content == b"Text " * 9 or is_not_unpacked
