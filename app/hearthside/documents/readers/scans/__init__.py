"""Reads scans and photos with the two OCR models inside RapidOCR's package, offline."""
