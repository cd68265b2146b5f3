from types import SimpleNamespace

import pytest

from hearthside.documents.directory_entries import is_real_folder

JUNCTION, IN_ONEDRIVE = 0xA0000003, 0x9000601A


@pytest.mark.parametrize(("tag", "is_entered"), [(0, True), (IN_ONEDRIVE, True), (JUNCTION, False)])
def test_a_junction_is_no_folder_although_windows_lists_it_as_one(tag, is_entered):
    entry = SimpleNamespace(
        is_dir=lambda follow_symlinks: True,
        stat=lambda follow_symlinks: SimpleNamespace(st_reparse_tag=tag),
    )
    assert is_real_folder(entry) == is_entered
