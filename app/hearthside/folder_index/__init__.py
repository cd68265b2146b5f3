"""Remembered folders: their records, their indexes, and keeping those in step with the disk."""
