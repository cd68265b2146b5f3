"""Widgets, dialogs and the theme that every screen uses."""
