import time

import pytest
from PySide6.QtCore import Qt

from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.llama.sampler import LlamaSampler
from hearthside.runtime.loader import load_engine
from support.driving import install_model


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


def test_a_typed_question_streams_in_and_the_meters_tell_the_truth(qtbot, real_user, native):
    user = real_user
    user.window.change_settings({"temperature": 0.0, "max_tokens": 120})
    qtbot.keyClicks(user.box, "Why is the sky blue? Explain in detail.")
    user.wait(lambda: user.gauge.usage.draft > 10 and not user.page.meter_controller.is_counting)
    foretold = user.gauge.usage.used
    qtbot.keyClick(user.box, Qt.Key.Key_Return)

    shown = set()
    user.wait(lambda: shown.add(user.messages()[-1]) or not user.page.is_busy)
    user.wait(lambda: not user.page.meter_controller.is_counting)
    reply = user.page.conversation.path()[-1]
    stats, written = reply.stats, reply.stats.output_tokens

    assert len(shown - {""}) > 1, "the answer should arrive in pieces"
    assert "light" in user.messages()[-1]
    assert user.box.toPlainText() == ""
    assert foretold == stats.prompt_tokens
    # A reply cut at its length has a last token that was written but never read back.
    engines_count = native.held + (reply.finish == "length")
    assert user.gauge.usage.used == engines_count == stats.context_used
    assert user.gauge.total.text() == f"{engines_count:,} of 8,192 tokens"
    tokens_over_time = (written - 1) / (native.times[written - 1] - native.times[0])
    assert user.speed.rate == pytest.approx(tokens_over_time, rel=0.05)
    assert float(user.speed.figure.text()) == pytest.approx(user.speed.rate, abs=0.5)
    assert user.speed.first_token.text() == f"First token after {stats.first_token_s:.1f} s"
    assert user.sees("Running on")

    user.window.change_settings({"max_tokens": 4})
    user.ask("Thanks.")
    assert user.page.conversation.path()[-1].stats.reused_tokens >= engines_count - 1


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "is cut short"),
        (lambda path: path.write_text("Not a model"), "not a GGUF model"),
    ],
)
def test_a_bad_model_file_is_named_and_the_message_waits_for_a_good_one(
    newcomer, folders, tiny_model, tmp_path, spoil, words
):
    copy = tmp_path / "copy.gguf"
    copy.write_bytes(tiny_model.read_bytes())
    model = install_model(folders, copy, "smollm2-360m")
    spoil(model.path)
    user = newcomer.start(load_engine, ready=False)
    user.wait(lambda: user.sees(words))
    assert user.buttons("Get it again")

    user.window.change_settings({"max_tokens": 5})
    user.ask("Keep this")
    user.wait(lambda: user.sees(words))
    assert user.messages() == ["Keep this", ""]
    assert user.speed.phase.text() == "Not loaded"

    model.path.write_bytes(tiny_model.read_bytes())
    user.click("Try again")
    user.wait_for_reply()
    assert user.page.conversation.path()[-1].stats.output_tokens == 5
    assert not user.sees(words)
