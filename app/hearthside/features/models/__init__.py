"""Choosing, downloading and removing models."""
