"""Wires the layers together: the application, the list of task kinds, diagnostics and updates."""
