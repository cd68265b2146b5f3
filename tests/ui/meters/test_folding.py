def test_the_meters_fold_to_a_line_that_keeps_both_figures_and_stay_so(user):
    assert user.meters.are_shown and user.meters.line is None
    user.click("Fold the meters away")
    user.ask("Hello", "Hello to you, and to everyone else in the office.")
    user.meters.wait_until_counted()
    assert not user.meters.are_shown and user.meters.rate
    assert user.meters.line == (f"{user.meters.shown_rate} tokens/s", user.meters.usage.used)
    user.start()
    assert not user.meters.are_shown
    user.click("Show the meters")
    assert user.meters.are_shown and user.meters.line is None


def test_a_narrow_window_keeps_them_as_a_line(user):
    user.resize(660, 500)
    user.wait(lambda: user.meters.line)
    assert not user.buttons("Show the meters")
