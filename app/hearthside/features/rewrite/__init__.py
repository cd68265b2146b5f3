"""Rewrites: proofreading, rewording and translating, a paragraph at a time."""
