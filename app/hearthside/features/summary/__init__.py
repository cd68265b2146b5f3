"""Summaries: planned, written and checked a section at a time."""
