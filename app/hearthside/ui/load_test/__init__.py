"""The “Size a rollout” page."""
