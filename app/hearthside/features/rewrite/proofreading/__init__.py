"""Proofreading: which of the changes that the model and a grammar checker suggest are made."""
