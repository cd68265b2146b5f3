"""Reads transcripts and subtitles."""
