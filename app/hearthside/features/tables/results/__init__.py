"""Runs what a question asks for, and words the result."""
