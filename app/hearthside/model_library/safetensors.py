"""Reads the table of contents of a safetensors file, which may be damaged or a stranger's.

The `safetensors` package cannot hand bfloat16 to numpy.
"""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr

# numpy has no bfloat16, so those stay as their bits.
_NUMBERS = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}
_LARGEST_HEADER = 2**24


@dataclass(frozen=True)
class Tensor:
    path: Path
    offset: int
    kind: str
    shape: tuple[int, ...]

    @property
    def bytes(self) -> int:
        return math.prod(self.shape) * np.dtype(_NUMBERS[self.kind]).itemsize

    def read(self) -> NDArray[Any]:
        count = math.prod(self.shape)
        numbers: NDArray[Any] = np.fromfile(
            self.path, _NUMBERS[self.kind], count, offset=self.offset
        )
        return numbers.reshape(self.shape)

    def as_float32(self, numbers: NDArray[Any]) -> NDArray[np.float32]:
        """Widens some of this tensor's numbers. A bfloat16 is the top half of a float32."""
        if self.kind == "BF16":
            return (numbers.astype(np.uint32) << 16).view(np.float32)
        return numbers.astype(np.float32)


def read_contents(path: Path, ignored: str | None = None) -> dict[str, Tensor]:
    """Lists a file's tensors, but for any whose name ends in `ignored`."""
    size = path.stat().st_size
    try:
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            if length > min(size - 8, _LARGEST_HEADER):
                raise ValueError("header")
            listed = json.loads(file.read(length))
        listed.pop("__metadata__", None)
        return {
            name: _tensor(path, each, 8 + length, size)
            for name, each in listed.items()
            if not (ignored and name.endswith(ignored))
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ModelError(
            tr("{name} is damaged or cut short.", name=path.name), tr("Get the file again.")
        ) from error


def _tensor(path: Path, entry: dict[str, Any], data_start: int, size: int) -> Tensor:
    (start, end), shape = entry["data_offsets"], tuple(entry["shape"])
    if not isinstance(entry["dtype"], str) or len(shape) > 8:
        raise ValueError("kind")
    if entry["dtype"] not in _NUMBERS:
        raise ModelError(
            tr(
                "{name} has been made smaller in a way that Hearthside cannot read.", name=path.name
            ),
            tr("Choose the model's original files, or a copy with “GGUF” in its name."),
        )
    if not all(type(number) is int and number >= 0 for number in (start, end, *shape)):
        raise ValueError("numbers")
    tensor = Tensor(path, data_start + start, entry["dtype"], shape)
    if end - start != tensor.bytes or data_start + end > size:
        raise ValueError("size")
    return tensor
