"""Comparisons: every difference between two versions of a document, found with no model."""
