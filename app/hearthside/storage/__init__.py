"""Keeps chats, documents and settings in SQLite, with backups and recovery."""
