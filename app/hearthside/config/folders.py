"""Locates the folders in which Hearthside keeps a user's data."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from hearthside.common.errors import file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr


@dataclass(frozen=True)
class Folders:
    """The user's data folder, and the paths of the store, models and logs inside it."""

    home: Path

    @classmethod
    def locate(cls) -> "Folders":
        chosen = os.environ.get("HEARTHSIDE_HOME")
        if chosen:
            # Path.expanduser raises for a user that does not exist.
            return cls(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111
        # Not the roaming profile: gigabytes of models must not follow a user at each sign-in.
        return cls(platformdirs.user_data_path("Hearthside", appauthor=False, roaming=False))

    @property
    def store(self) -> Path:
        return self.home / "hearthside.sqlite"

    @property
    def models(self) -> Path:
        return self.home / "models"

    @property
    def indexes(self) -> Path:
        """Holds the records and the indexes of remembered folders."""
        return self.home / "folders"

    @property
    def language(self) -> Path:
        return self.home / "language.txt"

    @property
    def logs(self) -> Path:
        return self.home / "logs"

    def create(self) -> None:
        with file_errors(tr("Could not create Hearthside's folder {home}", home=self.home)):
            for folder in (self.home, self.models, self.logs):
                folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
