"""What can be learnt from a document's text with no model."""
