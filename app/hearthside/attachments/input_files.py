"""Turns what a user hands over (files, folders, or data with no path) into a list of files."""

import os
import stat
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.documents.document import MOST_FILES

# What systems and Office leave in folders, and no person put there.
_CLUTTER = ("thumbs.db", "desktop.ini")
# A name is shown on cards and in citations, and the model reads it.
_MOST_FOLDERS_IN_A_NAME = 8


@dataclass(frozen=True)
class InputFile:
    name: str
    source: Path | bytes
    password: str | None = None
    # Why it cannot be read, if that is known before trying.
    refusal: DocumentError | None = None

    @classmethod
    def from_path(cls, path: Path, password: str | None = None) -> "InputFile":
        return cls(path.name or path.resolve().name or str(path), path, password)


def gather(given: Iterable[InputFile], taken_names: Iterable[str] = ()) -> list[InputFile]:
    """Lists each file once, under a name of its own, opening folders and applying the limit."""
    # One past the limit is enough to know, and a whole disk need not be walked.
    files = list(islice(_unique(_files(given)), MOST_FILES + 1))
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
        if isinstance(each.source, Path) and os.path.isdir(each.source):  # noqa: PTH112
            inside = _walk(each.source, each.password)
            empty = DocumentError(
                tr("The folder {name} has no files.", name=each.name), tr("Choose another.")
            )
            yield next(inside, replace(each, refusal=empty))
            yield from inside
        else:
            yield each


def _walk(top: Path, password: str | None) -> Iterator[InputFile]:
    """Lists a folder's files depth first. It keeps its own stack, as folders nest without limit."""
    waiting = [(top, True)]
    while waiting:
        path, is_folder = waiting.pop()
        name = _name_within(top, path)
        refusal = None
        if is_folder:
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
        elif _is_link_or_device(path):
            # A link to a folder could lead in a circle, and reading a pipe would never end.
            refusal = DocumentError(
                tr("{name} is a link or a device.", name=name), tr("Add what it leads to.")
            )
        yield InputFile(name, path, password, refusal)


def _contents(folder: Path) -> list[tuple[Path, bool]]:
    """Lists a folder's visible entries in order, each with whether it is a folder itself."""
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name.casefold())
    return [
        (Path(entry.path), entry.is_dir(follow_symlinks=False))
        for entry in filter(_is_visible, entries)
    ]


def _name_within(top: Path, path: Path) -> str:
    parts = path.parts[len(top.parts) :] or (top.name,)
    if len(parts) > _MOST_FOLDERS_IN_A_NAME + 1:
        parts = (*parts[:2], "…", *parts[-2:])
    return "/".join(parts)


def _is_link_or_device(path: Path) -> bool:
    # A path that cannot be looked at at all is left to the reader, which says why.
    return os.path.lexists(path) and not os.path.isfile(path)  # noqa: PTH113


def _is_visible(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith((".", "~$")) or entry.name.casefold() in _CLUTTER:
        return False
    attributes = (
        getattr(entry.stat(follow_symlinks=False), "st_file_attributes", 0)
        if os.name == "nt"
        else 0
    )
    return not attributes & stat.FILE_ATTRIBUTE_HIDDEN


def _unique(files: Iterable[InputFile]) -> Iterator[InputFile]:
    seen = set()
    for file in files:
        key = os.path.abspath(file.source) if isinstance(file.source, Path) else id(file)  # noqa: PTH100
        if isinstance(file.source, bytes) or key not in seen:
            seen.add(key)
            yield file


def _printable(name: str) -> str:
    """Cleans a file's name, which may hold line breaks and bytes that are not text."""
    return " ".join(storable(name).split()) or "file"
