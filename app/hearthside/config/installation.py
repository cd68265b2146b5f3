"""Reads what an installer put beside the program. A source checkout has none of it."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

FILE = "installation.json"


@dataclass(frozen=True)
class Installation:
    """The bundled models and the source of updates of an installed copy."""

    # The folder of the offline edition's models, shared by every user of the computer.
    models: Path | None = None
    updates: str | None = None

    @classmethod
    def locate(cls) -> "Installation":
        folder = Path(sys.prefix)
        try:
            record = json.loads((folder / FILE).read_text("utf-8"))
        except (OSError, ValueError):
            return cls()
        return cls(folder / "models", record.get("updates"))
