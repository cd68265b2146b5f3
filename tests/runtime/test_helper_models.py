"""The real helper models, as the converter made them."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from hearthside.common.errors import CancelledError, ModelError
from hearthside.engine.llama import runtime
from hearthside.engine.llama.encoder import Encoder
from hearthside.runtime.events import NO_JOB, Unloaded
from hearthside.runtime.helper_models import HelperModels
from hearthside.storage.crash_records import CrashRecords
from support.downloads import install_helpers, real_helper

NOTICE = "The supplier may terminate this Agreement on 30 days' notice."
JAPANESE = "本契約は３０日前の通知により解除できる。"
RUSSIAN = "Договор может быть расторгнут за 30 дней."
LUNCH = "The canteen serves soup on Fridays."


@pytest.fixture
def with_file(tmp_path):
    """Call it with a file, for helper models that take it for the one of either role."""
    made = []

    def make(path):
        def find(role):
            return replace(real_helper(role), path=path)

        made.append(HelperModels(find, CrashRecords(tmp_path)))
        return made[-1]

    yield make
    for helpers in made:
        helpers.close()


def test_results_match_the_original_weights_run_in_float32(encoders):
    rows = encoders.embedder().embed([NOTICE, JAPANESE, RUSSIAN, LUNCH])
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1, abs=1e-5)
    assert rows[0, :6] == pytest.approx([-0.043, 0.02, -0.007, 0.036, 0.016, 0.027], abs=0.003)
    assert rows[1:] @ rows[0] == pytest.approx([0.899, 0.9, 0.583], abs=0.01)
    statements = ["The supplier can end the contract.", "The supplier may not terminate.", LUNCH]
    judged = encoders.entailment().judge([(NOTICE, each) for each in statements])
    expected = [[0.0, 0.97, 0.02], [1.0, 0.0, 0.0], [0.96, 0.0, 0.04]]
    assert np.array(judged) == pytest.approx(np.array(expected), abs=0.05)
    assert judged[0].entailment > 0.5 and judged[1].contradiction > 0.5


def test_tokens_match_the_original_tokenizers_and_a_premise_is_cut_first():
    with closing(Encoder(real_helper("meaning").path)) as encoder:
        assert encoder.tokens([JAPANESE]) == [
            0,
            19071,
            38878,
            342,
            1197,
            29577,
            154,
            23140,
            26250,
            102155,
            9885,
            30,
            2,
        ]
    with closing(Encoder(real_helper("checking").path)) as encoder:
        assert encoder.tokens(["Rent: £950.", "It's due."]) == [
            0,
            500,
            1342,
            35,
            984,
            24378,
            4,
            2,
            2,
            243,
            18,
            528,
            4,
            2,
        ]
        statement = encoder.tokens([NOTICE])[1:]
        tokens = encoder.tokens([LUNCH * 200, NOTICE])
        assert len(tokens) == 512 and tokens[-len(statement) :] == statement
        assert encoder.tokens(["a </s> b"]).count(2) == 1


def test_any_text_can_be_given(encoders):
    texts = ["", " \n", "\0", "\ud800", "<s><mask>", "😀" * 600, "word " * 100_000]
    assert encoders.embedder().embed(texts).shape == (len(texts), 384)
    judged = encoders.entailment().judge([(text, text) for text in texts])
    assert list(map(sum, judged)) == pytest.approx([1] * len(texts))
    assert encoders.embedder().embed([]).shape == (0, 384)
    assert encoders.entailment().judge([]) == []


def test_callers_at_once_get_the_same_rows_even_through_a_release(encoders):
    embedder, texts = encoders.embedder(), [f"{NOTICE} Clause {at}." for at in range(8)]
    alone = np.concatenate([embedder.embed([text]) for text in texts])
    with ThreadPoolExecutor(3) as pool:
        calls = [pool.submit(embedder.embed, texts, threads) for threads in (1, None, 2)]
        encoders.release()
    assert all(np.array_equal(call.result(), alone) for call in calls)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("encoder")]


def test_closing_cancels_a_call_that_is_under_way(with_file, monkeypatch):
    helpers, has_begun = with_file(real_helper("checking").path), threading.Event()
    tokens = Encoder.tokens
    monkeypatch.setattr(Encoder, "tokens", lambda *given: has_begun.set() or tokens(*given))
    with ThreadPoolExecutor(1) as pool:
        call = pool.submit(helpers.entailment().judge, [(NOTICE, LUNCH)] * 5000)
        assert has_begun.wait(60)
        helpers.close()
    assert isinstance(call.exception(), CancelledError) and helpers.entailment() is None


@pytest.mark.parametrize("damage", ["missing", "cut", "not numbers", "heads", "chat", "other role"])
def test_a_bad_file_is_logged_once_and_used_when_mended(
    with_file, tmp_path, tiny_model, caplog, damage
):
    good, path = real_helper("checking").path, tmp_path / "helper.gguf"
    data = bytearray(good.read_bytes())
    if damage == "cut":
        del data[-1000:]
    elif damage == "not numbers":
        data[-20_000:] = b"\xff" * 20_000
    elif damage == "heads":
        key = b"attention.head_count"
        data[data.index(key) + len(key) + 4] = 7
    elif damage != "missing":
        data = (tiny_model if damage == "chat" else real_helper("meaning").path).read_bytes()
    if damage != "missing":
        path.write_bytes(data)
    helpers = with_file(path)
    assert helpers.entailment() is None and helpers.entailment() is None
    assert caplog.text.count("nli-minilm is not used") == 1
    shutil.copy(good, path)
    assert helpers.entailment().judge([(NOTICE, NOTICE)])[0].entailment > 0.5


def test_a_failed_load_leaves_no_error_for_the_chat_model(tmp_path):
    runtime.take_error()
    (tmp_path / "bad.gguf").write_bytes(b"GGUF" + bytes(40))
    with pytest.raises(ModelError, match="could not be loaded"):
        Encoder(tmp_path / "bad.gguf")
    assert runtime.take_error() == "no reason was given"


def test_none_is_loaded_while_memory_is_short(with_file, monkeypatch):
    helpers = with_file(real_helper("checking").path)
    with monkeypatch.context() as patch:
        patch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=2**28))
        assert helpers.entailment() is None
    assert helpers.entailment()


def test_the_application_follows_installing_resting_and_removing(client, folders, monkeypatch):
    app, closed, close = client.app, [], Encoder.close
    monkeypatch.setattr(Encoder, "close", lambda encoder: closed.append(close(encoder)))
    assert app.encoders.entailment() is None
    install_helpers(folders)
    app.models.inventory.refresh_store()
    model = app.encoders.entailment()
    before = model.judge([(NOTICE, LUNCH)])
    app.announcements.announce(Unloaded(NO_JOB, is_resting=True))
    assert len(closed) == 1 and model.judge([(NOTICE, LUNCH)]) == before
    app.remove_model("nli-minilm")
    assert len(closed) == 2 and app.encoders.entailment() is None
    with pytest.raises(ModelError, match="Could not read"):
        model.judge([(NOTICE, LUNCH)])
