"""Finds the libraries that a program needs, on any of the three systems."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

import lief

_ELF, _PE = b"\x7fELF", b"MZ"
_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")

lief.logging.disable()


def is_binary(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(4)
    return start in (_ELF, *_MACH_O) or (start.startswith(_PE) and lief.is_pe(str(path)))


def is_unsigned(path: Path) -> bool:
    """Tells whether a Windows program or library has no signature."""
    binary = lief.PE.parse(str(path))
    return binary is not None and not binary.has_signatures


def binaries_in(folder: Path) -> Iterator[Path]:
    return filter(is_binary, sorted(folder.rglob("*")))


def by_name(files: Iterable[Path]) -> dict[str, Path]:
    return {file.name.casefold(): file for file in files}


def imports_of(path: Path) -> list[str]:
    """Lists the libraries that a file links to: by path on macOS, and otherwise by name."""
    binary: lief.Binary | None
    if lief.is_elf(str(path)):
        little = lief.ELF.ParserConfig()
        little.parse_relocations = little.parse_symtab_symbols = False
        binary = lief.ELF.parse(str(path), little)
    else:
        parsed = lief.parse(str(path))
        binary = parsed if isinstance(parsed, lief.Binary) else None
    assert binary, path
    if isinstance(binary, lief.MachO.Binary):
        own_name = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        return [library.name for library in binary.libraries if library.command != own_name]
    return list(map(str, binary.libraries))


def file_name(imported: str) -> str:
    return PurePosixPath(imported).name.casefold()


def needed_by(roots: Iterable[Path], available: Mapping[str, Path]) -> set[Path]:
    """Returns the available libraries that the roots need, directly or through each other."""
    found, waiting = set[Path](), list(roots)
    while waiting:
        for imported in imports_of(waiting.pop()):
            library = available.get(file_name(imported))
            if library and library not in found:
                found.add(library)
                waiting.append(library)
    return found


def needed_from_system(folder: Path) -> dict[str, list[Path]]:
    """Maps each library that the folder lacks to the files that need it."""
    files = list(binaries_in(folder))
    inside, outside = by_name(files), dict[str, list[Path]]()
    for file in files:
        for imported in imports_of(file):
            if file_name(imported) not in inside:
                outside.setdefault(imported, []).append(file)
    return outside
