"""The scrolling list of messages."""
