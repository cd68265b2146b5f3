"""Makes text from outside safe to store."""


def storable(text: str) -> str:
    """Text from a clipboard or a shell can hold halves of surrogate pairs, which UTF-8 cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
