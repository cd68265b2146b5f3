"""Finds the proxy that the system names for an address, and gets a request through it."""
