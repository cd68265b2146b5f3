"""Chats and summaries in the formats that other programs take."""
