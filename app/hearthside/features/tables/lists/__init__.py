"""Reads questions about a list: a table with a record in each row, such as claims or orders."""
