"""Turns recordings and dictation into text. `transcriber` runs the rest in a child process."""
