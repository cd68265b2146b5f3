"""Sums are done by code, since a model only guesses at them."""
