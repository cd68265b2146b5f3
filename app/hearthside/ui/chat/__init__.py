"""The page of the open chat, with its message box."""
