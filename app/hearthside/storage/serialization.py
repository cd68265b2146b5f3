"""Converts records to and from JSON, for the columns that hold one."""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints


def pack(record: object) -> str | None:
    return json.dumps(record, default=vars, ensure_ascii=False) if record else None


def unpack(packed: str | None, kind: Any) -> Any:
    """Builds a dataclass, or a tuple of them. A field that was added since takes its default."""
    return None if packed is None else _build(json.loads(packed), kind)


def _build(value: Any, kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return tuple(_build(item, get_args(kind)[0]) for item in value)
    if isinstance(kind, type) and is_dataclass(kind):
        kinds = _field_kinds(kind)
        return kind(**{name: _build(item, kinds[name]) for name, item in value.items()})
    return value


@cache
def _field_kinds(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
