"""Answers questions about tables. Code makes the query, and no model writes a figure."""
