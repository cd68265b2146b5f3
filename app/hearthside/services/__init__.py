"""What a user asks for, and the worker thread that does it."""
