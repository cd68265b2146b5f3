"""Shows a value in one of Excel's number formats, which cells and charts share."""
