"""Reads questions about a statement: a table of labelled rows, as in a set of accounts."""
