"""The main window, its start-up and its navigation."""
