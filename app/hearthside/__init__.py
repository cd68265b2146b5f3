"""Hearthside: a desktop assistant that runs a language model on your own laptop.

Every module here is internal. The public surface is the command line (docs/command-line.md).
"""

__version__ = "0.2.0"
