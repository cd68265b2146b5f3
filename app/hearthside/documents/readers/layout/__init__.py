"""Reads a page by where things stand on it. PDFs and scans share it."""
