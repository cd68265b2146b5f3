"""The page of remembered folders, and the button that switches them for a chat."""
