import pytest

from hearthside.chat.latency import advice, split_wait
from hearthside.domain.messages import Message, Stats


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ({"load_s": 20, "decode_s": 2}, "Keep the model ready"),
        ({"reading_s": 20, "prompt_tokens": 3000}, "less to read"),
        ({"decode_s": 30, "reasoning_s": 25}, "reasoning off"),
        ({"decode_s": 30, "decode_tok_s": 4}, "smaller model"),
        ({"decode_s": 30, "decode_tok_s": 40}, "shorter answer"),
        ({"decode_s": 2, "total_s": 20}, "other replies"),
        ({"decode_s": 1}, "was quick"),
    ],
)
def test_the_advice_is_about_the_longest_part(figures, words):
    stats = Stats(**{"total_s": figures.get("reading_s", 0) + figures.get("decode_s", 0)} | figures)
    assert words in advice(Message("", None, "assistant", "", stats=stats))
    assert sum(wait.seconds for wait in split_wait(stats)) == stats.load_s + stats.total_s
