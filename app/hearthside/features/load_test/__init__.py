"""How many people a computer, or a server, can serve: by running their load."""
