"""The engine for a model on an office server."""
