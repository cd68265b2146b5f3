"""Chats: sessions, replies, history, the context window, retrieval, rendering and export."""
