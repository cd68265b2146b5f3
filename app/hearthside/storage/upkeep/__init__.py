"""Keeps the store safe: backups, recovery, erasing, and moving chats between stores."""
