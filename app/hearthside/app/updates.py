"""Checks for a newer version, only ever at the user's request."""

import json
import re
from dataclasses import dataclass

from hearthside import __version__
from hearthside.common.errors import DownloadError, UserError
from hearthside.common.i18n import tr
from hearthside.config.policy import is_web_address

_MOST_BYTES = 64 * 1024


@dataclass(frozen=True)
class Release:
    """A published version of Hearthside."""

    version: str
    # The web page from which a person can download it.
    page: str | None


def newer_release(address: str) -> Release | None:
    """Asks the update server for its version, and returns it if it is newer than this one."""
    from hearthside.model_library.hub_requests import read_start

    try:
        listed = json.loads(read_start(address, _MOST_BYTES, ranged=False))
        version = listed["version"]
        page = listed.get("page")
        is_newer = _version_numbers(version) > _version_numbers(__version__)
    except DownloadError as error:
        # Its own remedy is about models.
        raise UserError(
            error.happened, tr("Try again later, or ask your IT department.")
        ) from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise UserError(
            tr("The update server's answer does not name a version."),
            tr("Sign in to the network if it needs that, or ask your IT department."),
        ) from error
    return Release(version, page if is_web_address(page) else None) if is_newer else None


def _version_numbers(version: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6}){0,3}", version):
        raise ValueError(version)
    return (*map(int, version.split(".")), 0, 0, 0)[:4]
