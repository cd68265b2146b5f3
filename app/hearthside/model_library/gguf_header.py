"""Reads a GGUF file's header, and checks that the whole file is there.

The `gguf` package's reader takes seconds over a large vocabulary, and this runs before every load.
"""

import math
import mmap
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.model_library.ollama_layout import OllamaOnlyError, needs_ollama
from hearthside.model_library.shards import parts_of

Value = str | float | list[float]

_NUMBERS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_STRING, _ARRAY = 8, 9
# Longer arrays are the vocabulary's. The short ones give a value for each layer.
_LONGEST_KEPT_ARRAY = 1024
_LENGTH = struct.Struct("<Q")
_DAMAGE = (struct.error, KeyError, OverflowError, ValueError)
_GET_AGAIN = tr("Get the file again, or choose another model.")


@dataclass(frozen=True)
class GgufHeader:
    metadata: Mapping[str, Value]
    tensor_bytes: Mapping[str, int]
    tensor_shapes: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    @property
    def architecture(self) -> str:
        return str(self.metadata.get("general.architecture", ""))

    @property
    def can_chat(self) -> bool:
        """Whether it writes text, unlike a picture reader, an adapter or an embedding model."""
        has_layers = (
            self.number("block_count") > 0 and self.metadata.get("general.type") != "adapter"
        )
        is_causal = self.metadata.get(f"{self.architecture}.attention.causal", True)
        return has_layers and bool(is_causal) and not self.number("pooling_type")

    def number(self, key: str, default: int = 0) -> int:
        """Returns one of the architecture's settings; the largest, if it differs by layer."""
        value = self.metadata.get(f"{self.architecture}.{key}", default)
        if isinstance(value, list):
            value = max(value, default=default)
        return value if isinstance(value, int) and value >= 0 else default

    def by_layer(self, key: str) -> list[int] | None:
        value = self.metadata.get(f"{self.architecture}.{key}")
        if isinstance(value, list) and len(value) >= self.number("block_count"):
            return [each if isinstance(each, int) else 0 for each in value]
        return None


def read_header(path: Path) -> GgufHeader:
    """Reads a model's header, or raises the reason why its file cannot be used.

    For a split model, it covers the tensors of every part.
    """
    parts = parts_of(path)
    if missing := [part for part in parts[1:] if not part.exists() and parts[0].exists()]:
        raise ModelError(
            tr(
                "This model is in {count} parts, and {name} is missing.",
                count=len(parts),
                name=missing[0].name,
            ),
            tr("Put all of its parts in one folder."),
        )
    headers = list(map(_read_part, parts))
    if (headers[0].metadata.get("split.count") or 1) != len(parts):
        raise ModelError(
            tr("{name} is not named as the part of a split model that it is.", name=path.name),
            tr("Give the parts their own names back, which end like “-00001-of-00003.gguf”."),
        )
    sizes = {name: size for header in headers for name, size in header.tensor_bytes.items()}
    if not sizes:
        raise ModelError(tr("{name} holds no model weights.", name=path.name), _GET_AGAIN)
    shapes = {name: shape for header in headers for name, shape in header.tensor_shapes.items()}
    whole = GgufHeader(headers[0].metadata, sizes, shapes)
    if whole.can_chat and needs_ollama(whole.metadata, shapes):
        raise OllamaOnlyError
    return whole


def header_from_start(start: bytes) -> GgufHeader | None:
    """Parses a header from a file's first bytes. Returns None if they do not hold all of it."""
    try:
        return _Parser(Path(), start).parse(is_whole=False) if start.startswith(b"GGUF") else None
    except (ModelError, *_DAMAGE):
        return None


def _read_part(path: Path) -> GgufHeader:
    try:
        with path.open("rb") as file:
            _check_signature(path, file.read(512))
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
                return _Parser(path, data).parse()
    except FileNotFoundError as error:
        raise ModelError(
            tr("The model file {path} is missing.", path=path),
            tr("Put it back, get the model again, or choose another model."),
        ) from error
    except OSError as error:
        raise ModelError(
            tr(
                "The model file {path} cannot be read ({reason}).", path=path, reason=error.strerror
            ),
            tr("Choose a file that ends in .gguf and that you may open."),
        ) from error
    except _DAMAGE as error:
        raise ModelError(
            tr("{name} is damaged or cut short.", name=path.name), _GET_AGAIN
        ) from error


def _check_signature(path: Path, start: bytes) -> None:
    if start.startswith(b"GGUF"):
        return
    if start.lstrip().lower().startswith((b"<!doctype", b"<html")):
        raise ModelError(
            tr(
                "{name} is a web page, not a GGUF model: the download was probably blocked.",
                name=path.name,
            ),
            _GET_AGAIN,
        )
    raise ModelError(
        tr("{name} is not a GGUF model.", name=path.name)
        if start
        else tr("{name} is empty, not a GGUF model.", name=path.name),
        tr("Choose a model file in the GGUF format."),
    )


class _Parser:
    def __init__(self, path: Path, data: mmap.mmap | bytes) -> None:
        self._path, self._data, self._at = path, data, len(b"GGUF")

    def parse(self, is_whole: bool = True) -> GgufHeader:
        from gguf.constants import GGML_QUANT_SIZES

        block_sizes = {int(kind): sizes for kind, sizes in GGML_QUANT_SIZES.items()}
        version, tensor_count, key_count = self._unpack("IQQ")
        if version not in (2, 3):
            raise ModelError(
                tr(
                    "{name} is in a version of GGUF that Hearthside cannot read.",
                    name=self._path.name,
                ),
                tr("Get a current copy of the model, or choose another model."),
            )
        metadata: dict[str, Value] = {}
        for _ in range(self._plausible(key_count)):
            key = self._string()
            metadata[key] = self._value(self._unpack("I")[0])
        sizes, shapes, end = {}, {}, 0
        for _ in range(self._plausible(tensor_count)):
            name = self._string()
            shapes[name] = self._unpack(f"{min(self._unpack('I')[0], 8)}Q")
            kind, offset = self._unpack("IQ")
            # llama.cpp may know a newer type than the table does, and then checks the size itself.
            block, block_bytes = block_sizes.get(kind, (1, 0))
            sizes[name] = math.prod(shapes[name]) // block * block_bytes
            end = max(end, offset + sizes[name])
        alignment = metadata.get("general.alignment", 32)
        if not isinstance(alignment, int) or alignment <= 0:
            raise ValueError("alignment")
        needed = self._at + -self._at % alignment + end
        if is_whole and sizes and needed > len(self._data):
            raise ModelError(
                tr(
                    "{name} is cut short: it has {count:,} of {needed:,} bytes.",
                    name=self._path.name,
                    count=len(self._data),
                    needed=needed,
                ),
                _GET_AGAIN,
            )
        header = GgufHeader(metadata, sizes, shapes)
        if header.number("block_count") > _LONGEST_KEPT_ARRAY:
            raise ValueError("layers")
        return header

    def _plausible(self, count: int) -> int:
        """Rejects a count of items that the rest of the file is too short to hold."""
        if count * _LENGTH.size > len(self._data) - self._at:
            raise ValueError("count")
        return count

    def _unpack(self, layout: str) -> tuple[int, ...]:
        values = struct.unpack_from("<" + layout, self._data, self._at)
        self._at += struct.calcsize("<" + layout)
        return values

    def _string(self) -> str:
        (length,) = self._unpack("Q")
        if length > min(len(self._data) - self._at, 2**26):
            raise ValueError("string")
        self._at += length
        return self._data[self._at - length : self._at].decode(errors="replace")

    def _value(self, kind: int) -> Value:
        if kind == _STRING:
            return self._string()
        if kind != _ARRAY:
            return self._unpack(_NUMBERS[kind])[0]
        kind, count = self._unpack("IQ")
        if kind == _STRING:
            data, at = self._data, self._at
            for _ in range(self._plausible(count)):
                at += _LENGTH.size + _LENGTH.unpack_from(data, at)[0]
            self._at = at
        elif count > _LONGEST_KEPT_ARRAY:
            self._at += count * struct.calcsize(_NUMBERS[kind])
        else:
            return list(self._unpack(f"{count}{_NUMBERS[kind]}"))
        return []
