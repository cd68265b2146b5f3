"""Models on disk: the catalog, downloads, conversion and fit."""
