"""Reads word processors' files and slides. Each format's module makes the same `Content`."""
