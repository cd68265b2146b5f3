"""Makes text from outside safe to store."""


def storable(text: str) -> str:
    """Replaces lone surrogates, which UTF-8 cannot encode.

    Text from a clipboard or a shell can hold them.
    """
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
