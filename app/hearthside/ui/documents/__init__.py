"""Files in the window: their cards, drag and drop, and the document viewer."""
