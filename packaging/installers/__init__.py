"""Building the installers. docs/installers.md says how, and what is in them."""
