"""Listing a repository through huggingface-hub, and what that sends."""

import json
import socket
import subprocess
import sys

import pytest

from hearthside import __version__
from hearthside.common.errors import DownloadError, ModelError
from hearthside.model_library.hub import Reference, models_in, parse_reference
from support.commands import as_json

TINY = Reference("maker/tiny")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (" maker/tiny ", TINY),
        ("hf.co/maker/tiny:Q8_0", Reference("maker/tiny", wanted="Q8_0")),
        ("https://www.huggingface.co/maker/tiny/tree/v2", Reference("maker/tiny", "v2")),
        (
            "https://huggingface.co/maker/tiny/resolve/main/a%20b.gguf?download=true",
            Reference("maker/tiny", wanted="a b.gguf"),
        ),
        ("https://mirror.example/hub/maker/tiny/", TINY),
        ("https://other.example/maker/tiny", None),
        ("https://huggingface.co/datasets/maker/tiny", None),
        ("maker/ti..ny", None),
        ("http://[", None),
    ],
)
def test_names_and_links_are_understood(text, meant):
    assert parse_reference(text, "https://mirror.example/hub") == meant


def test_nothing_about_the_user_is_sent_and_the_hubs_cache_is_untouched(
    hub, tiny_model, tmp_path, monkeypatch
):
    hub.publish("maker/tiny", {"tiny-Q4_0.gguf": tiny_model.read_bytes()})
    for name in ("HF_HUB_DISABLE_TELEMETRY", "DISABLE_TELEMETRY", "DO_NOT_TRACK"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HF_TOKEN", "made-up")
    monkeypatch.setenv("HF_HUB_USER_AGENT_ORIGIN", "made-up")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "user/huggingface"))
    assert as_json("models", "get", "maker/tiny")["installed"]
    assert len(hub.requests) == 4 and all("/maker/tiny/" in path for path, _ in hub.requests)
    for headers in hub.headers_seen:
        headers.pop("Range", None)
        assert headers == {
            "Host": hub.address.removeprefix("http://"),
            "Accept": "*/*",
            "Accept-Encoding": "identity",
            "Connection": "close",
            "User-Agent": f"hearthside/{__version__}",
        }
    assert not (tmp_path / "user").exists()


def test_the_libraries_load_only_for_a_request_and_need_no_xet(hub):
    hub.publish("maker/tiny", {"tiny-Q4_0.gguf": b"GGUF"})
    script = """
import sys
sys.modules["hf_xet"] = None  # As in the installers.
import hearthside.cli.main, hearthside.ui.shell.window, hearthside.ui.models.hub_dialog
assert not {"httpx2", "huggingface_hub"} & set(sys.modules)
from hearthside.model_library import hub
(model,) = hub.models_in(hub.Reference("maker/tiny"), None)
hub.remote_header(model, None)
"""
    subprocess.run([sys.executable, "-P", "-c", script], check=True)
    assert hub.requests[-1][0].endswith("/tiny-Q4_0.gguf")


def test_every_page_of_a_listing_comes_from_the_mirror(hub, monkeypatch):
    hub.publish("maker/tiny", {"tiny-Q4_0.gguf": b"1", "tiny-Q8_0.gguf": b"22"})
    tree = next(path for path in hub.files if "/tree/" in path)
    first, second = (json.dumps([entry]).encode() for entry in json.loads(hub.files[tree]))
    hub.files |= {tree: first, f"{tree}?cursor=2": second}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("HF_ENDPOINT", origin)
        hub.next_pages[tree] = f"{origin}{tree}?cursor=2"
        names = [model.name for model in models_in(TINY, mirror=hub.address)]
    assert names == ["tiny-Q4_0", "tiny-Q8_0"]


def test_a_listing_that_fails_says_why_and_is_not_tried_again(hub):
    hub.publish("maker/gated", {}, gated="manual")
    with pytest.raises(ModelError, match="signed in"):
        models_in(Reference("maker/gated"), None)
    hub.publish("maker/tiny", {"tiny-Q4_0.gguf": b"1"})
    hub.cuts = [10**9, 10]
    with pytest.raises(DownloadError, match="closed early"):
        models_in(TINY, None)
    assert len(hub.requests) == 3
    hub.sends_web_page = True
    with pytest.raises(DownloadError, match="not a list of files"):
        models_in(TINY, None)
