"""The controls of task kinds: their progress bars, menus and dialogs."""
