"""One package for each feature. None imports another."""
