"""Zeroes the unused middle of each page of a live store. Run it as a process of its own.

It writes only bytes that SQLite's file format calls unallocated, so readers may go on, and being
killed does no harm. The format is in section 1.6 of https://sqlite.org/fileformat2.html.
"""

import os
import struct
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from hearthside.storage.database import Database

# By a b-tree page's first byte, the size of its header. Every other page in use starts with a page
# number, whose first byte is under 2 in a file of fewer than `_MOST_PAGES`.
_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
_MOST_PAGES = 2**25
_CELLS_AND_CONTENT = struct.Struct(">xxxHH")
# SQLite keeps its locks here and no data, and Windows refuses to read it.
_LOCK_BYTE = 2**30
_CHUNK_BYTES = 2**20
_TRIES, _PAUSE_S = 30, 0.3


def zero_gaps(path: Path) -> None:
    # The file is closed last, since that drops the connections' locks.
    with (
        path.open("rb+", buffering=0) as file,
        closing(Database(path)) as writer,
        closing(Database(path)) as checkpointer,
    ):
        for _ in range(_TRIES):
            checkpointer.empty_wal()
            with writer.transaction() as connection:
                # Once the whole log is in the file, nothing moves while the write lock is held.
                [(is_busy, logged, copied)] = checkpointer.rows("PRAGMA wal_checkpoint(PASSIVE)")
                if not is_busy and logged == copied:
                    _zero_file(file, writer)
                    # A commit makes other connections drop the pages that they have cached.
                    connection.execute(f"PRAGMA user_version = {writer.version}")
                    break
            time.sleep(_PAUSE_S)
        else:
            raise TimeoutError("A reader is holding the log")
        os.fsync(file.fileno())


def _zero_file(file: BinaryIO, database: Database) -> None:
    [(size, count)] = database.rows("SELECT * FROM pragma_page_size, pragma_page_count")
    if count >= _MOST_PAGES:
        raise OverflowError("The store has too many pages")
    for start in range(0, size * count, _CHUNK_BYTES):
        # The first page has a longer header, and holds only the schema.
        skipped = size if start in (0, _LOCK_BYTE) else 0
        _zero_chunk(file, start + skipped, _CHUNK_BYTES - skipped, size)


def _zero_chunk(file: BinaryIO, start: int, length: int, page_size: int) -> None:
    file.seek(start)
    chunk, zeros = file.read(length), bytes(page_size)
    for page in range(0, len(chunk), page_size):
        if header_size := _HEADER_SIZES.get(chunk[page]):
            cells, content = _CELLS_AND_CONTENT.unpack_from(chunk, page)
            gap_start = page + header_size + 2 * cells
            gap = chunk[gap_start : page + content]
            if content <= page_size and not zeros.startswith(gap):
                file.seek(start + gap_start)
                file.write(zeros[: len(gap)])


if __name__ == "__main__":
    zero_gaps(Path(sys.argv[1]))
