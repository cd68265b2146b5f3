"""This computer's configuration: folders, the policy file, keys and the log."""
