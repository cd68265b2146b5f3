"""A chat while it is in use: its draft, imports and running jobs. It needs no Qt."""
