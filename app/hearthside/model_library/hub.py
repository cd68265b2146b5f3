"""Lists the models in a Hugging Face repository. It is only ever asked at the user's request."""

import logging
import re
from collections import defaultdict
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath
from typing import Any

import httpx2
import huggingface_hub
from huggingface_hub import HfApi, RepoFile, constants, parse_hf_uri
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

from hearthside.common import http
from hearthside.common.errors import DownloadError, ModelError
from hearthside.common.i18n import tr
from hearthside.model_library import quantizations
from hearthside.model_library.catalog import CatalogModel, RemoteFile
from hearthside.model_library.download import address, hub_address
from hearthside.model_library.gguf_header import GgufHeader, header_from_start
from hearthside.model_library.hub_requests import RefusedError, get_once, read_start, when_not_busy
from hearthside.model_library.model_store import id_from_name
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.shards import place_of

_NAME = re.compile(r"([\w][\w.-]*/[\w][\w.-]*)(?::([\w.-]+))?", re.ASCII)
_HUB_HOST = re.compile(r"(?i)^(?:https?://)?(?:www\.)?(?:hf|huggingface)\.co/")
# A file's name comes from a stranger, and is used on this disk.
_SAFE_PATH = re.compile(r"(?:\w[\w.+ -]*/)*\w[\w.+ -]*", re.ASCII)
_NOT_A_MODEL = re.compile(r"(?i)mmproj|imatrix|^mtp-")
_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_WEIGHTS = re.compile(r"model(-\d+-of-\d+)?\.safetensors")
_LARGEST_PAGE = 8 * 2**20
# Of a listing. The hub puts a thousand files on each.
_MOST_PAGES = 50
_NOT_A_LISTING = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    httpx2.InvalidURL,
)
# A header ends after the vocabulary: under 2 MB for most models, and 16 MB for the largest.
_HEADER_BYTES = (4 * 2**20, 24 * 2**20)
# Q4_0 against 16-bit weights, with the embeddings kept finer.
_QUANTIZED_SHARE = 0.31


@dataclass
class _Paging:
    tracker: ProgressTracker
    pages: int = 0


# huggingface-hub has one client for all threads, so its transport finds the caller's state here.
_paging: ContextVar[_Paging] = ContextVar("paging")


class _ListingTransport(httpx2.BaseTransport):
    """Sends huggingface-hub's requests through Hearthside's own HTTP client.

    Only the address is passed on, so none of that library's headers leaves the computer. Failures
    are raised as `DownloadError`, which the library does not spend half a minute retrying.
    """

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        paging = _paging.get()
        paging.pages += 1
        if paging.pages > _MOST_PAGES:
            raise ModelError(
                tr("That repository has too many files to list."),
                tr("Download the model in your browser, then add the file from a disk."),
            )
        return when_not_busy(partial(self._get_page, request), paging.tracker)

    def _get_page(self, request: httpx2.Request) -> httpx2.Response:
        with get_once(str(request.url)) as response:
            page, headers = http.read_at_most(response, _LARGEST_PAGE), {}
        if following := response.links.get("next"):
            # A mirror may pass on the hub's own link, but the next page is the mirror's to send.
            query = httpx2.URL(following["url"]).query
            headers["Link"] = f'<{request.url.copy_with(query=query)}>; rel="next"'
        return httpx2.Response(httpx2.codes.OK, headers=headers, content=page)


# With telemetry on, the library also fetches a list of AI agents and writes it to its cache.
constants.HF_HUB_DISABLE_TELEMETRY = True
# Its remarks on a model's card would be printed among a command's own messages.
logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
huggingface_hub.set_client_factory(lambda: httpx2.Client(transport=_ListingTransport()))


@dataclass(frozen=True)
class Reference:
    """A repository, or a file in one, as the user named it."""

    repository: str
    revision: str = "main"
    # A file's path, or a quantization's label.
    wanted: str = ""


def parse_reference(text: str, mirror: str | None = None) -> Reference | None:
    """Reads "owner/name", "owner/name:Q4_0" or a link to the hub. Returns None for other text."""
    endpoint = hub_address(mirror)
    path = _HUB_HOST.sub("", text.strip(), count=1).removeprefix(f"{endpoint}/")
    try:
        if found := _NAME.fullmatch(path):
            validate_repo_id(found[1])
            return Reference(found[1], wanted=found[2] or "")
        link = parse_hf_uri(_HUB_HOST.sub("https://huggingface.co/", text.strip()), endpoint)
    except ValueError:
        return None
    if link.type != "model":
        return None
    return Reference(link.id, link.revision or "main", link.path_in_repo)


def models_in(
    reference: Reference, mirror: str | None, tracker: ProgressTracker | None = None
) -> list[CatalogModel]:
    """Lists a repository's models, smallest first, each pinned to the revision that was listed."""
    api = HfApi(endpoint=hub_address(mirror), token=False)
    _paging.set(_Paging(tracker or ProgressTracker()))
    try:
        about = api.model_info(reference.repository, revision=reference.revision)
        revision = re.findall(r"^[0-9a-f]{40}$", about.sha or "")[0]
        if about.gated:
            raise ModelError(
                tr(
                    "{repository} is given only to people who have signed in.",
                    repository=reference.repository,
                ),
                tr("Download it in your browser, then add the file from a disk."),
            )
        tree = api.list_repo_tree(reference.repository, revision=revision, recursive=True)
        files = [
            _remote_file(entry)
            for entry in tree
            if isinstance(entry, RepoFile) and _SAFE_PATH.fullmatch(entry.path)
        ]
    except RefusedError as error:
        if error.host != httpx2.URL(api.endpoint).host:
            raise
        raise DownloadError(
            tr(
                "The hub has no public model called {repository}, or refused to show it ({cause}).",
                repository=reference.repository,
                cause=error.cause,
            ),
            tr(
                "Check the name, or paste the address of the model's page. If it is right, ask your"
                " IT department whether the hub is blocked."
            ),
        ) from error
    except _NOT_A_LISTING as error:
        raise DownloadError(
            tr("The hub's answer is not a list of files."),
            tr("Sign in to the network if it needs that, or ask your IT department."),
        ) from error
    blank = CatalogModel("", "", "", "", 0, reference.repository, revision, ())
    models = _quantized(blank, files) or _convertible(blank, files, about.config or {})
    if not models:
        raise ModelError(
            tr(
                "{repository} has no file that Hearthside can run.", repository=reference.repository
            ),
            tr("Look for a copy of the model with “GGUF” in its name."),
        )
    return sorted(models, key=lambda model: model.download_bytes)


def named_by(reference: Reference, models: list[CatalogModel]) -> CatalogModel | None:
    """Returns the model that a reference names, or None if it leaves the choice open."""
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


def remote_header(
    model: CatalogModel, mirror: str | None, tracker: ProgressTracker | None = None
) -> GgufHeader | None:
    """Reads a model's header from the hub. Returns None on failure: the download will say why."""
    for size in () if model.needs_conversion else _HEADER_BYTES:
        try:
            read = partial(read_start, address(model, model.files[0], mirror), size)
            start = when_not_busy(read, tracker or ProgressTracker())
        except DownloadError:
            return None
        if (header := header_from_start(start)) or len(start) < size:
            return header
    return None


def _remote_file(entry: RepoFile) -> RemoteFile:
    # Small files are kept in git, and have no SHA-256.
    return RemoteFile(entry.path, int(entry.size), str(entry.lfs.sha256) if entry.lfs else "")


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
    blank: CatalogModel, files: list[RemoteFile], config: dict[str, Any]
) -> list[CatalogModel]:
    from hearthside.model_library.safetensors_model import ARCHITECTURES

    weights = [file for file in files if _WEIGHTS.fullmatch(file.name)]
    if not weights or not set(config.get("architectures", ())) & {*ARCHITECTURES}:
        return []
    model = _named(blank, "", [*(file for file in files if file.name in _DESCRIPTIONS), *weights])
    summary = tr("The maker's own files, which Hearthside makes smaller on this computer.")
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
