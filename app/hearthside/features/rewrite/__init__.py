"""Text jobs: proofreading, rewording and translating, a paragraph at a time."""
