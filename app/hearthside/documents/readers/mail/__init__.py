"""Reads email, Outlook's items, calendars and contact cards."""
