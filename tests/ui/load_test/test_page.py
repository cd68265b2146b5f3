"""Sizing a rollout, in the window."""

from support.prose import report


def test_sizing_runs_a_real_model_and_follows_the_limits(real_user, tmp_path):
    user = real_user
    user.settings.change(max_tokens=8)
    (tmp_path / "report.txt").write_text(report(900))
    user.click("Models")
    user.click("Size a rollout")
    user.click("Run the test")
    assert user.sees("The test needs a document")
    user.drop(tmp_path / "report.txt")
    user.wait(lambda: user.sees("report.txt") and not user.sees("Reading"))
    user.fill("People at once", "1, 2")
    user.choose("What they ask for", "Only questions")
    user.fill("Slowest reply allowed", "0.1")
    user.fill("Longest wait allowed", "1000")
    user.click("Run the test")
    user.wait(lambda: user.sees("comfortably serves at least 2 people"))
    user.fill("Slowest reply allowed", "1000")
    user.wait(lambda: user.sees("does not serve even 1 person"))
    user.click("Save the report…")
    user.save_as(tmp_path / "report.html")
    assert "does not serve even 1 person" in (tmp_path / "report.html").read_text("utf-8")
