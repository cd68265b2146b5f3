"""Tables made ready to compute with, and the typed queries that run on them."""
