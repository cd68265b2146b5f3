"""Choosing a device. The GPUs here are made up; the model and the fallback are real."""

import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from hearthside.app.application import Application
from hearthside.common.errors import CancelledError, MemoryWarningError, ModelError
from hearthside.engine.backend import Sampling
from hearthside.engine.devices import Gpu, Placement
from hearthside.engine.llama import backend as llama_backend
from hearthside.engine.llama import model_probe, runtime
from hearthside.engine.local import tuning
from hearthside.engine.system_load import NoLoad
from hearthside.model_library import memory_model
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.gguf_header import GgufHeader, read_header
from hearthside.model_library.recommend import Computer
from hearthside.runtime.events import ModelReady
from hearthside.runtime.loader import load_engine, recommended_sampling
from hearthside.runtime.options import ModelChoice, RunOptions
from support.driving import Client
from support.tiny_models import HYBRID, write_tiny_model


def info_of(path, **choice):
    with closing(load_engine(ModelChoice("Tiny", path, **choice), lambda done: True)) as engine:
        return engine.info


@pytest.fixture
def gpu(monkeypatch):
    """A card that fails with more than `most_layers`. What it accepts runs on the CPU."""
    card = SimpleNamespace(most_layers=99, free=8 * 2**30, tried=[], probes=[])
    real = llama_backend.LlamaBackend

    def backend(path, shape, placement, *rest):
        card.tried.append(placement.gpu_layers)
        if placement.gpu_layers > card.most_layers:
            raise ModelError("Out of device memory.", "")
        return real(path, shape, Placement(), *rest)

    monkeypatch.setattr(
        model_probe,
        "try_model",
        lambda *what: card.probes.pop(0) if card.probes else "passed",
    )
    monkeypatch.setattr(runtime, "gpus", lambda: [Gpu("G0", "Card", card.free, card.free, False)])
    monkeypatch.setattr(llama_backend, "LlamaBackend", backend)
    return card


def test_a_gpu_is_used_by_default_and_left_alone_on_request(gpu, tiny_model):
    assert info_of(tiny_model).placement.describe() == "Running on the GPU: Card"
    assert info_of(tiny_model, device="cpu").placement.device == "cpu"
    assert gpu.tried == [5, 0]


def test_a_gpu_that_runs_out_gets_fewer_layers(gpu, tiny_model):
    gpu.most_layers = 2
    assert "2 of 5 layers" in info_of(tiny_model).placement.describe()


@pytest.mark.parametrize(
    ("fault", "words"), [({"most_layers": 0}, "failed"), ({"free": 1000}, "too little")]
)
def test_the_processor_takes_over_and_the_user_is_told(gpu, tiny_model, fault, words):
    vars(gpu).update(fault)
    info = info_of(tiny_model)
    assert info.placement.device == "cpu"
    assert words in info.notes[0]


def test_asking_for_a_gpu_that_is_not_there_says_so(tiny_model, monkeypatch):
    monkeypatch.setattr(runtime, "gpus", list)
    assert "No usable GPU" in info_of(tiny_model, device="gpu").notes[0]


def test_a_context_beyond_the_models_is_cut_with_a_note(tiny_model):
    info = info_of(tiny_model, context=100_000)
    assert info.context_size == 4096
    assert "4,096" in info.notes[0]


def test_too_little_memory_is_a_warning_that_can_be_overruled(tiny_model, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=1e9, available=5e7))
    with pytest.raises(MemoryWarningError, match=r"needs about \d+ MB.*50 MB is free"):
        info_of(tiny_model)
    assert info_of(tiny_model, ignore_memory=True).context_size == 4096


def test_a_load_can_be_given_up(tiny_model):
    with pytest.raises(CancelledError):
        load_engine(ModelChoice("Tiny", tiny_model), lambda done: False)


def test_llama_cpps_own_reason_is_passed_on(tiny_model, tmp_path):
    strange = tmp_path / "strange.gguf"
    strange.write_bytes(tiny_model.read_bytes().replace(b"llama", b"zebra", 1))
    with pytest.raises(ModelError, match=r"unknown model architecture: 'zebra'"):
        info_of(strange)


def test_a_model_with_no_template_loads_with_a_note(tmp_path):
    assert "guessed" in info_of(write_tiny_model(tmp_path / "bare.gguf", template=None)).notes[0]


def test_a_known_family_gets_its_makers_sampling():
    header = GgufHeader({"general.architecture": "qwen35", "general.sampling.temp": 1.0}, {})
    assert recommended_sampling(header) == Sampling(0.7, 0.8, 20, 1.5)


def test_reasoning_gets_the_makers_sampling_for_reasoning(tmp_path):
    path = write_tiny_model(tmp_path / "qwen.gguf", HYBRID)
    info, options = info_of(path), RunOptions(ModelChoice("Tiny", path))
    assert options.sampling(info) == Sampling(0.7, 0.8, 20, 1.5)
    assert replace(options, reasoning=True).sampling(info) == Sampling(1.0, 0.95, 20, 1.5)


def test_memory_that_the_gpu_shares_is_counted_once(folders, monkeypatch):
    memory = SimpleNamespace(total=16 * 2**30, available=10 * 2**30)
    monkeypatch.setattr("psutil.virtual_memory", lambda: memory)
    large = load_catalog().find("gemma-4-26b")
    with Application(folders, lambda call: None) as application:
        for is_unified, expected in ((True, "too large"), (False, "fits")):
            computer = Computer(memory.total, 60e9, 11 * 2**30, is_unified)
            monkeypatch.setattr(application.models, "computer", lambda found=computer: found)
            assert application.estimator().of_listed(large).fit == expected


def test_the_context_is_halved_if_that_puts_every_layer_on_the_gpu(gpu, tmp_path):
    path = write_tiny_model(tmp_path / "long.gguf", context=8192)
    header = read_header(path)
    gpu.free = next(
        n for n in range(0, 2**31, 2**18) if memory_model.layers_that_fit(header, 4096, 1, n) == 5
    )
    fitted, chosen = info_of(path), info_of(path, context=8192)
    assert fitted.placement.is_all_on_gpu and "4,096" in fitted.notes[0]
    assert chosen.context_size == 8192 and not chosen.placement.is_all_on_gpu


@pytest.mark.parametrize("has_room", [True, False])
@pytest.mark.parametrize(("delay_s", "winner"), [({"gpu": 0.02}, "cpu"), ({"cpu": 0.02}, "gpu")])
def test_tuning_picks_the_quicker_device_once(
    gpu, tiny_model, folders, monkeypatch, delay_s, winner, has_room
):
    """With no room for both copies of the model, the processor is timed at the first rest."""
    monkeypatch.setattr("hearthside.runtime.tune_job._has_room_for", lambda model: has_room)
    monkeypatch.setattr("hearthside.runtime.idle_timer._REST_AFTER_S", 0.02)
    monkeypatch.setattr("hearthside.runtime.loader.SystemLoad", NoLoad)
    monkeypatch.setattr("hearthside.runtime.idle_timer._TUNE_AFTER_S", 0.01)
    monkeypatch.setattr("hearthside.runtime.power.source", lambda: "mains")
    # A clock that only the batches move, so that the outcome does not depend on this computer.
    clock, timed, real = SimpleNamespace(now=0.0), [], llama_backend.LlamaBackend

    def backend(path, shape, placement, *rest):
        def decode(spans, abort):
            timed.append(placement.device)
            clock.now += len(spans[0].tokens) * delay_s.get(placement.device, 0.001)
            return real_decode(spans, abort)

        made = real(path, shape, placement, *rest)
        real_decode, made.decode = made.decode, decode
        return made

    monkeypatch.setattr(llama_backend, "LlamaBackend", backend)
    monkeypatch.setattr(tuning, "awake_time", lambda: clock.now)
    for is_first in (True, False):
        client = Client(folders, load_engine, tiny_model)
        with client.app:
            ready = client.wait_for(ModelReady, client.load())
            assert ready.info.placement.device == ("gpu" if is_first else winner)
            deadline = time.monotonic() + 60
            worker = client.app._worker
            while (
                worker._idle_timer.may_tune
                if has_room or not is_first
                else worker._engine or "cpu" not in timed
            ):
                assert time.monotonic() < deadline
                time.sleep(0.01)
        assert set(timed) == ({"cpu", "gpu"} if is_first else set())
        timed.clear()


@pytest.mark.parametrize("outcome", ["crashed", "nonsense"])
def test_a_gpu_that_fails_its_trial_is_left_out_until_it_is_asked_for(
    gpu, tiny_model, folders, outcome
):
    def loaded(device):
        client = Client(folders, load_engine, tiny_model)
        with client.app:
            job = client.load(replace(client.options.model, device=device))
            return client.wait_for(ModelReady, job).info

    gpu.probes = [outcome]
    for _ in range(2):
        info = loaded("auto")
        assert info.placement.device == "cpu" and "GPU failed" in info.notes[0]
    assert gpu.tried == [0, 0], "the GPU never ran in this process"
    assert loaded("gpu").placement.device == "gpu"


@pytest.mark.parametrize(
    ("noise", "from_size", "outcome"),
    [(0.01, 1, "passed"), (3, 1, "nonsense"), (3, 65, "nonsense")],
)
def test_the_trial_tells_a_gpus_rounding_from_gibberish(
    gpu, tiny_model, monkeypatch, noise, from_size, outcome
):
    real, chance = model_probe._logits, np.random.default_rng(1)

    def logits(path, placement, sizes):
        true = np.array(real(path, placement, sizes))
        is_hit = np.array([[bool(placement.gpu) and size >= from_size] for size in sizes])
        return true + chance.normal(0, noise, true.shape) * is_hit

    monkeypatch.setattr(model_probe, "_logits", logits)
    assert model_probe._try(tiny_model, "G0", "5") == outcome
