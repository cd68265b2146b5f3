"""A recording's transcript beside the chat, its player, and the microphone."""
