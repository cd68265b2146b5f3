"""The table of formats."""

import pkgutil
import subprocess
import sys

import pytest

from hearthside.documents.formats import FORMATS


@pytest.mark.parametrize("row", FORMATS, ids=lambda row: row.name)
def test_each_row_names_a_reader(row):
    assert callable(pkgutil.resolve_name(f"hearthside.documents.readers.{row.reader}"))


def test_the_child_starts_with_no_reader_loaded():
    code = (
        "import sys, hearthside.documents.child, hearthside.documents.formats; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "hearthside.documents.formats" in loaded and "documents.readers" not in loaded
