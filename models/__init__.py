"""The model catalog, as data."""
