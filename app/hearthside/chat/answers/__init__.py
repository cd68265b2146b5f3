"""Answers questions about a chat's files: what the model reads, and what is shown of its reply."""
