"""Reads Apple's Pages, Numbers and Keynote files."""
