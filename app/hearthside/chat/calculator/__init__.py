"""Does a chat's arithmetic in code, since a model only guesses at it."""
