"""Exports chats and replies in the formats that other programs take."""
