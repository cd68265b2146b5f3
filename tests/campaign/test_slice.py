"""A few of the campaign's kills, and all of its full disks."""

import random

import pytest

from campaign import full_disk, kills


@pytest.mark.parametrize("kind", kills.KINDS)
def test_a_kill_loses_nothing_that_was_sent(kind, tmp_path):
    """Each kind asserts what must be on the disk. The time lost is for the campaign to judge."""
    chance = random.Random(1)
    outcomes = [kind(tmp_path / "home", chance) for _ in range(3)]
    assert any(outcome.was_busy for outcome in outcomes)


@pytest.mark.skipif(not full_disk.is_possible(), reason="needs Linux with user namespaces")
def test_a_full_disk_loses_nothing_and_is_named():
    told = full_disk.run()
    assert len(told) == len(full_disk.KINDS)
    assert all("disk" in words for words in told.values() if words)
