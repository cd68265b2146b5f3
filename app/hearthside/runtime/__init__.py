"""Runs jobs on a model: the worker thread, events, loading and speed estimates."""
