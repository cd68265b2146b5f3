from hearthside.features.load_test.results import Limits, LoadTestResult, Row, Verdict
from hearthside.features.load_test.workload import Plan


def verdict(*rows, **limits):
    plan = Plan(tuple(row.users for row in rows))
    return Verdict(
        LoadTestResult("M", "PC", False, plan, ("a",), (120, 650, 100), 8, rows), Limits(**limits)
    )


def straight(users):
    """Each user adds half a second of wait, and 10 ms to every token."""
    return Row(users, 0.3 * users, 0.5 * users, 100 / (1 + users), 100 * users / (1 + users))


def test_the_sentence_names_the_number_and_what_limits_it():
    rows = list(map(straight, (1, 2, 4, 8)))
    slow, late = verdict(*rows, tokens_per_second=15), verdict(*rows, wait_s=1.5)
    assert (slow.comfortable_users, slow.limited_by) == (4, "writing")
    assert (late.comfortable_users, late.limited_by) == (2, "reading")
    assert "serves 4 people" in slow.sentence and "how fast it writes" in slow.sentence
    assert "not serve even 1 person" in verdict(*rows, wait_s=0.1).sentence


def test_a_projection_is_checked_against_a_run_that_it_did_not_see():
    rows = list(map(straight, (1, 2, 4)))
    trusted = verdict(*rows, wait_s=3.2)
    assert max(map(abs, trusted.errors.values())) < 1e-9
    assert (trusted.comfortable_users, trusted.projected_users) == (4, 6)
    assert "by projection, with 7" in trusted.sentence
    doubted = verdict(*rows[:2], Row(4, 3.0, 4.9, 20, 80))
    assert doubted.projected_users is None and "too far out" in doubted.projection_check_text
