"""A few of the campaign's kills, mishaps and suspensions, and all of its full disks."""

import random
import sys

import pytest

from campaign import full_disk, kills, mishaps, suspensions


@pytest.mark.parametrize("kind", kills.KINDS)
def test_a_kill_loses_nothing_that_was_sent(kind, tmp_path):
    """Each kind asserts what must be on the disk. The time lost is for the campaign to judge."""
    chance = random.Random(1)
    outcomes = [kind(tmp_path / "home", chance) for _ in range(3)]
    assert any(outcome.was_busy for outcome in outcomes)


@pytest.mark.skipif(sys.platform != "linux", reason="uses GNU's commands")
@pytest.mark.parametrize("kind", mishaps.KINDS)
def test_a_mishap_under_the_window_loses_nothing(qtbot, kind, tmp_path):
    outcome = mishaps.KINDS[kind](tmp_path, random.Random(1))
    assert outcome.shown and not outcome.lost


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGSTOP")
@pytest.mark.parametrize("kind", suspensions.KINDS)
def test_suspended_work_is_finished(kind, tmp_path, smollm2_135m):
    """Each kind asserts its result. The speeds are for the campaign to judge."""
    kind(tmp_path / "home", smollm2_135m, 0.5)


@pytest.mark.skipif(not full_disk.is_possible(), reason="needs Linux with user namespaces")
def test_a_full_disk_loses_nothing_and_is_named():
    told = full_disk.run()
    assert len(told) == len(full_disk.KINDS)
    assert all("disk" in words for words in told.values() if words)
