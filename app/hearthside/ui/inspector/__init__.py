"""The “Look inside” dialog: a reply's tokens, their odds and its timing."""
