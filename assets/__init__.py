"""The style sheet and icons."""
