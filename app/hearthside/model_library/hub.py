"""Asking Hugging Face which files a repository has. Only ever at the user's request."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from hearthside.common.errors import DownloadError, ModelError
from hearthside.common.i18n import tr
from hearthside.model_library import quantizations
from hearthside.model_library.catalog import CatalogModel, RemoteFile
from hearthside.model_library.download import RefusedError, address, hub_address, read_start
from hearthside.model_library.gguf_header import GgufHeader, header_from_start
from hearthside.model_library.model_store import id_from_name
from hearthside.model_library.shards import place_of

_NAME = re.compile(r"([\w][\w.-]*/[\w][\w.-]*)(?::([\w.-]+))?", re.ASCII)
_LINK = re.compile(
    r"/([\w][\w.-]*/[\w][\w.-]*)(?:/(?:tree|blob|resolve)/([^/]+)(?:/(.*))?)?/?", re.ASCII
)
_HOSTS = ("huggingface.co", "www.huggingface.co", "hf.co")
# A file's name comes from a stranger, and is used on this disk.
_SAFE_PATH = re.compile(r"(?:\w[\w.+ -]*/)*\w[\w.+ -]*", re.ASCII)
_NOT_A_MODEL = re.compile(r"(?i)mmproj|imatrix|^mtp-")
_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_WEIGHTS = re.compile(r"model(-\d+-of-\d+)?\.safetensors")
_LARGEST_LISTING = 8 * 2**20
# A header ends after the vocabulary: under 2 MB for most models, and 16 MB for the largest.
_HEADER_BYTES = (4 * 2**20, 24 * 2**20)
# Q4_0 against 16-bit weights, with the embeddings kept finer.
_QUANTIZED_SHARE = 0.31


@dataclass(frozen=True)
class Reference:
    repository: str
    revision: str = "main"
    # A file's path, or a quantization's label.
    wanted: str = ""


def parse_reference(text: str, mirror: str | None = None) -> Reference | None:
    text = re.sub(r"^(hf\.co|huggingface\.co)/", r"https://\1/", text.strip())
    if found := _NAME.fullmatch(text):
        return Reference(found[1], wanted=found[2] or "")
    try:
        parts = urlsplit(text)
    except ValueError:
        return None
    if parts.hostname not in (*_HOSTS, urlsplit(hub_address(mirror)).hostname):
        return None
    if found := _LINK.fullmatch(parts.path):
        return Reference(found[1], unquote(found[2] or "main"), unquote(found[3] or ""))
    return parse_reference(parts.path[1:]) if _NAME.fullmatch(parts.path[1:]) else None


def models_in(reference: Reference, mirror: str | None) -> list[CatalogModel]:
    """Smallest first, pinned to the revision that they were listed at."""
    api = f"{hub_address(mirror)}/api/models/{reference.repository}"
    try:
        about = _ask(f"{api}/revision/{quote(reference.revision, safe='')}")
        revision = re.findall(r"^[0-9a-f]{40}$", about["sha"])[0]
        if about.get("gated"):
            raise ModelError(
                tr(
                    "{repository} is given only to people who have signed in.",
                    repository=reference.repository,
                ),
                tr("Download it in your browser, then add the file from a disk."),
            )
        files = list(filter(None, map(_file, _ask(f"{api}/tree/{revision}?recursive=true"))))
    except RefusedError as error:
        raise DownloadError(
            tr(
                "The hub has no public model called {repository}, or refused to show it (error"
                " {status}).",
                repository=reference.repository,
                status=error.status,
            ),
            tr("Check the name, or paste the address of the model's page."),
        ) from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DownloadError(
            tr("The hub's answer is not a list of files."),
            tr("Sign in to the network if it needs that, then try again."),
        ) from error
    blank = CatalogModel("", "", "", "", 0, reference.repository, revision, ())
    models = _quantized(blank, files) or _convertible(blank, files, about)
    if not models:
        raise ModelError(
            tr(
                "{repository} has no file that Hearthside can run.", repository=reference.repository
            ),
            tr("Look for a copy of the model with “GGUF” in its name."),
        )
    return sorted(models, key=lambda model: model.download_bytes)


def named_by(reference: Reference, models: list[CatalogModel]) -> CatalogModel | None:
    """None if the reference leaves the choice open."""
    wanted = reference.wanted
    for model in models:
        names = [file.name for file in model.files]
        if wanted and (wanted in names or wanted.upper() == quantizations.label_in(names[0])):
            return model
    if wanted.lower().endswith(".gguf") or quantizations.label_in(wanted):
        labels = (quantizations.label_in(model.files[0].name) or model.name for model in models)
        raise ModelError(
            tr("{repository} has no {wanted}.", repository=reference.repository, wanted=wanted),
            tr("Choose from: {names}.", names=", ".join(labels)),
        )
    return None


def remote_header(model: CatalogModel, mirror: str | None) -> GgufHeader | None:
    """From the start of its file. None if that cannot be had: the download will say why."""
    for size in () if model.needs_conversion else _HEADER_BYTES:
        try:
            start = read_start(address(model, model.files[0], mirror), size)
        except DownloadError:
            return None
        if (header := header_from_start(start)) or len(start) < size:
            return header
    return None


def _ask(url: str) -> Any:
    return json.loads(read_start(url, _LARGEST_LISTING, ranged=False))


def _file(entry: dict[str, Any]) -> RemoteFile | None:
    if entry["type"] != "file" or not _SAFE_PATH.fullmatch(entry["path"]):
        return None
    # Small files are kept in git, and have no SHA-256.
    return RemoteFile(entry["path"], int(entry["size"]), str(entry.get("lfs", {}).get("oid", "")))


def _quantized(blank: CatalogModel, files: list[RemoteFile]) -> list[CatalogModel]:
    groups: defaultdict[tuple[str, int], list[RemoteFile]] = defaultdict(list)
    for file in sorted(files, key=lambda file: file.name):
        if (
            file.name.endswith(".gguf")
            and file.bytes > 0
            and not _NOT_A_MODEL.search(file.local_name)
        ):
            stem, _, count = place_of(file.name)
            groups[stem, count].append(file)
    return [
        replace(
            _named(blank, PurePosixPath(stem).name, parts),
            summary=quantizations.explain(quantizations.label_in(stem)),
        )
        for (stem, count), parts in groups.items()
        if len(parts) == count
    ]


def _convertible(
    blank: CatalogModel, files: list[RemoteFile], about: dict[str, Any]
) -> list[CatalogModel]:
    from hearthside.model_library.checkpoint import ARCHITECTURES

    weights = [file for file in files if _WEIGHTS.fullmatch(file.name)]
    if not weights or not set(about.get("config", {}).get("architectures", ())) & {*ARCHITECTURES}:
        return []
    model = _named(blank, "", [*(file for file in files if file.name in _DESCRIPTIONS), *weights])
    summary = "The maker's own files, which Hearthside makes smaller on this computer."
    return [
        replace(model, summary=summary, stored_bytes=round(model.download_bytes * _QUANTIZED_SHARE))
    ]


def _named(blank: CatalogModel, stem: str, files: list[RemoteFile]) -> CatalogModel:
    owner, project = blank.repository.split("/")
    project = re.sub(r"(?i)[-_.]gguf$", "", project)
    # Some repositories call every file "model-q4_0".
    name = stem if project[:4].lower() in stem.lower() else f"{project} {stem}".strip()
    # With the owner, since many people quantize one model under one name.
    return replace(blank, id=id_from_name(f"{owner}-{name}"), name=name, files=tuple(files))
