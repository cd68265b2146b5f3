"""Turns what is handed over (files, folders, zips, or data with no path) into a list of files."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePath

from hearthside.common.errors import DocumentError, UserError
from hearthside.common.i18n import tr
from hearthside.common.text import one_line
from hearthside.documents.directory_entries import is_real_folder, is_visible
from hearthside.documents.document import MOST_FILES
from hearthside.documents.recording_files import SIGNATURE_BYTES, is_recording
from hearthside.documents.zip_files import (
    Allowance,
    Member,
    is_iwork_folder,
    list_members,
)

# A name is shown on cards and in citations, and the model reads it.
_MOST_FOLDERS_IN_A_NAME = 8


@dataclass(frozen=True)
class Unfinished:
    """Names a recording whose transcript was stopped, and is to go on."""

    attachment_id: str


@dataclass(frozen=True)
class InputFile:
    name: str
    source: Path | bytes | Member | Unfinished
    password: str | None = None
    # Why it cannot be read, if that is known before trying.
    refusal: UserError | None = None
    # Whether the user has agreed to a speech model's download, should it need one.
    may_download: bool = False

    @classmethod
    def from_path(cls, path: Path, password: str | None = None) -> "InputFile":
        return cls(path.name or path.resolve().name or str(path), path, password)

    def contents(self) -> Path | bytes | Unfinished:
        """Loads the file, unless it is a recording on a disk, which is read as a stream."""
        source = self.source
        if isinstance(source, Unfinished):
            return source
        # Any fault is met again, and reported, when it is loaded.
        with suppress(OSError):
            if isinstance(source, Path) and not self.refusal and source.is_file():
                with source.open("rb") as file:
                    if is_recording(self.name, file.read(SIGNATURE_BYTES)):
                        return source
        return self.load()

    def load(self) -> bytes:
        """Reads the file, or unpacks it. That is too slow for the window's thread."""
        from hearthside.documents.reader import load_file

        if self.refusal:
            raise self.refusal
        assert not isinstance(self.source, Unfinished)
        if isinstance(self.source, Member):
            return self.source.load()
        return load_file(self.source) if isinstance(self.source, Path) else self.source


def gather(given: Collection[InputFile], taken_names: Iterable[str] = ()) -> list[InputFile]:
    """Lists each file once, under a name of its own, opening folders and zips, up to the limit."""
    # One past the limit is enough to know, and a whole disk need not be walked.
    files = list(islice(_unzipped(_unique(_files(given)), given), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        refusal = DocumentError(
            tr(
                "Only {most_files} files can be read at once, so {name} and any after it were left"
                " out.",
                most_files=MOST_FILES,
                name=files[-1].name,
            ),
            tr("Add those separately."),
        )
        files[-1] = replace(files[-1], refusal=refusal)
    names = set(taken_names)
    for at, file in enumerate(files):
        name = unused_name(_printable(file.name), names)
        names.add(name)
        files[at] = replace(file, name=name)
    return files


def unused_name(wanted: str, taken: Collection[str]) -> str:
    """Returns the name, or else the first of “name (2)”, “name (3)”… that is not taken."""
    name, copy = wanted, 1
    while name in taken:
        copy += 1
        name = f"{wanted} ({copy})"
    return name


def _files(given: Iterable[InputFile]) -> Iterator[InputFile]:
    for each in given:
        if isinstance(each.source, Path) and _is_folder(each.source):
            inside = _walk(each.source, each.password)
            empty = DocumentError(
                tr("The folder {name} has no files.", name=each.name), tr("Choose another.")
            )
            inside = (replace(file, may_download=each.may_download) for file in inside)
            yield next(inside, replace(each, refusal=empty))
            yield from inside
        else:
            yield each


def _unzipped(files: Iterable[InputFile], given: Collection[InputFile]) -> Iterator[InputFile]:
    """Puts each zip's members in its place. A zip that is in a folder counts as a subfolder."""
    allowance = Allowance()
    for file in files:
        members = None
        if isinstance(file.source, Path | bytes) and _may_be_a_zip(file):
            try:
                members = list_members(_printable(file.name), file.source, allowance)
            except UserError as refusal:
                file = replace(file, refusal=refusal)
        if members is None:
            yield file
            continue
        folder = [] if file in given else file.name.split("/")
        for member in members:
            yield replace(file, name=_shortened([*folder, *member.name.split("/")]), source=member)


def _may_be_a_zip(file: InputFile) -> bool:
    """Judges by the name, so that a folder of Word files is not opened twice."""
    suffix = PurePath(file.name).suffix.lower()
    if isinstance(file.source, Path):
        return suffix == ".zip" and not file.refusal and os.path.isfile(file.source)  # noqa: PTH113
    return suffix in (".zip", "")


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not is_iwork_folder(path)  # noqa: PTH112


def _walk(top: Path, password: str | None) -> Iterator[InputFile]:
    """Lists a folder's files depth first. It keeps its own stack, as folders nest without limit."""
    waiting = [(top, True)]
    while waiting:
        path, is_folder = waiting.pop()
        name = _shortened(path.parts[len(top.parts) :] or (top.name,))
        refusal = None
        if is_folder and not is_iwork_folder(path):
            try:
                waiting += reversed(_contents(path))
                continue
            except OSError as error:
                refusal = DocumentError(
                    tr(
                        "The folder {name} could not be opened: {reason}.",
                        name=path.name,
                        reason=error.strerror,
                    ),
                    tr("Check that you may use it."),
                )
        elif not is_folder and _is_link_or_device(path):
            # A link to a folder could lead in a circle, and reading a pipe would never end.
            refusal = DocumentError(
                tr("{name} is a link or a device.", name=name), tr("Add what it leads to.")
            )
        yield InputFile(name, path, password, refusal)


def _contents(folder: Path) -> list[tuple[Path, bool]]:
    """Lists a folder's visible entries in order, each with whether it is a folder itself."""
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name.casefold())
    return [(Path(entry.path), is_real_folder(entry)) for entry in filter(is_visible, entries)]


def _shortened(parts: Sequence[str]) -> str:
    if len(parts) > _MOST_FOLDERS_IN_A_NAME + 1:
        parts = (*parts[:2], "…", *parts[-2:])
    return "/".join(parts)


def _is_link_or_device(path: Path) -> bool:
    # A path that cannot be looked at at all is left to the reader, which says why.
    return os.path.lexists(path) and not os.path.isfile(path)  # noqa: PTH113


def _unique(files: Iterable[InputFile]) -> Iterator[InputFile]:
    seen = set()
    for file in files:
        key = os.path.abspath(file.source) if isinstance(file.source, Path) else id(file)  # noqa: PTH100
        if isinstance(file.source, bytes) or key not in seen:
            seen.add(key)
            yield file


def _printable(name: str) -> str:
    """Cleans a file's name, which may hold line breaks and bytes that are not text."""
    return one_line(name) or "file"
