"""The commands, which use the same `Application` as the window."""
