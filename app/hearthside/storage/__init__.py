"""The SQLite store, settings and folders."""
