"""A draft or a reply, shown as tokens."""

from hearthside.runtime.loader import load_engine


def test_a_real_reply_is_shown_with_its_odds_and_its_wait(user_with_360m):
    user = user_with_360m
    user.settings.change(max_tokens=12, temperature=0.0)
    user.ask("What is the capital of France?")
    user.start(load_engine)
    user.click("Look inside")
    assert user.tokens.text == user.reply.text
    assert user.sees("A confident model can be wrong") and user.sees("Why was this slow?")
    user.tokens.press("Right")
    first = user.tokens.at(0)
    assert user.sees(f"{first.chance:.1%}") and user.sees(f"“{first.rivals[0][0]}”")


def test_the_draft_is_shown_as_tokens_with_characters_whole(user):
    user.box.add("a家<b>")
    user.click("See your draft as tokens")
    assert user.tokens.text == "a家<b>" and user.sees("7 tokens")
    assert "“a” is token 97" in user.tokens.point_at_first()
