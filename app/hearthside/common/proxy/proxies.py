"""A proxy's address, and the errors of finding and using one."""

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from hearthside.common.i18n import tr


class ScriptError(Exception):
    """The system's PAC script could not be found, fetched or run. The message is a clause."""

    @classmethod
    def at(cls, script_url: str) -> "ScriptError":
        return cls(tr("the proxy script {address} could not be used", address=script_url))


class ProxyRefusalError(Exception):
    """A proxy will not carry a request, and another try would not change that."""


@dataclass(frozen=True)
class Proxy:
    # How the proxy itself is spoken to: "http", "https", or "socks", which is not supported.
    scheme: str
    host: str
    port: int
    # A user's name and a password, if the proxy's address holds them.
    account: tuple[str, str] | None = field(default=None, repr=False)

    @classmethod
    def parse(cls, address: str, scheme: str = "http") -> "Proxy":
        """Reads "[scheme://][user:password@]host[:port]", or raises `ValueError`."""
        # Split here, because a password may hold characters that an address cannot.
        login, _, place = address.split("://", 1)[-1].rpartition("@")
        user, _, password = login.partition(":")
        parts = urlsplit(f"//{place}")
        if not parts.hostname:
            raise ValueError(tr("the proxy's address has no host"))
        return cls(
            "socks" if address.lower().startswith("socks") and "://" in address else scheme,
            parts.hostname.encode("idna").decode(),
            parts.port or (443 if scheme == "https" else 80),
            (unquote(user), unquote(password)) if login else None,
        )

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


# The proxies to try, in order. None stands for a direct connection.
Choices = tuple[Proxy | None, ...]
DIRECT: Choices = (None,)
