"""Reads spreadsheets. Each file format has a module that fills in a `Sheet`."""
