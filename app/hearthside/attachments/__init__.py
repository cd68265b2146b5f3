"""Imports the user's files, and caches their analyzed text."""
