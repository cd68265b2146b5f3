"""A file in, text with its places out."""
