"""The models page, and the choice of the active model."""
