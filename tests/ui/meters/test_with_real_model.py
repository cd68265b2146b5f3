"""The meters, checked against llama.cpp itself."""

import time

import pytest

from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.llama.sampler import LlamaSampler


@pytest.fixture
def native(monkeypatch):
    """Watches llama.cpp from below the engine: when it picks each token, and what it holds."""

    class Watch:
        times, held = [], 0

    sample, decode = LlamaSampler.sample, LlamaBackend.decode

    def timed_sample(self, row):
        token = sample(self, row)
        Watch.times.append(time.perf_counter())
        return token

    def counted_decode(self, spans, abort):
        done = decode(self, spans, abort)
        Watch.held = self.length(spans[0].slot)
        return done

    monkeypatch.setattr(LlamaSampler, "sample", timed_sample)
    monkeypatch.setattr(LlamaBackend, "decode", counted_decode)
    return Watch


def test_a_typed_question_streams_in_and_the_meters_tell_the_truth(real_user, native):
    user = real_user
    user.settings.change(temperature=0.0, max_tokens=120)
    user.box.type("Why is the sky blue? Explain in detail.")
    user.wait(lambda: user.meters.usage.draft > 10)
    user.meters.wait_until_counted()
    foretold = user.meters.usage.used
    user.box.press("Return")

    shown = set()
    user.wait(lambda: shown.add(user.messages()[-1]) or not user.chat.is_busy)
    user.meters.wait_until_counted()
    reply = user.reply
    stats, written = reply.stats, reply.stats.output_tokens

    assert len(shown - {""}) > 1, "the answer should arrive in pieces"
    assert "light" in user.messages()[-1]
    assert user.box.text == ""
    assert foretold == stats.prompt_tokens
    # A reply cut at its length has a last token that was written but never read back.
    engines_count = native.held + (reply.finish == "length")
    assert user.meters.usage.used == engines_count == stats.context_used
    assert user.meters.total == f"{engines_count:,} of 8,192 tokens"
    tokens_over_time = (written - 1) / (native.times[written - 1] - native.times[0])
    assert user.meters.rate == pytest.approx(tokens_over_time, rel=0.05)
    assert float(user.meters.shown_rate) == pytest.approx(user.meters.rate, abs=0.5)
    assert user.meters.first_token == f"First token after {stats.first_token_s:.1f} s"
    assert user.sees("Running on")

    user.settings.change(max_tokens=4)
    user.ask("Thanks.")
    assert user.reply.stats.reused_tokens >= engines_count - 1
