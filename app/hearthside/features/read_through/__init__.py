"""Reads all of some files for one question, where they are too long for the context."""
