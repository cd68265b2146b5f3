"""The commands, which call the same services as the window."""
