"""What the reader of each kind of document needs, picked from the document's own words."""
