"""Reads the formats from before Office 2007: doc, ppt and RTF."""
