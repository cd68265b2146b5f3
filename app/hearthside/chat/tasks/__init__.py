"""Long jobs in a chat: what a task kind defines, and the one driver that runs them all."""
