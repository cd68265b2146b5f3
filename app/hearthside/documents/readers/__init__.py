"""Holds a reader for each family of formats. They run only in the child process."""
