"""Reads files into text with locations, and analyzes that text."""
