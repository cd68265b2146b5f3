"""The left panel, with the list of chats."""
