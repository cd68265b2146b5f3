"""Makes one table from many files. Every cell is copied from a place that it cites."""
