"""The requests for the tasks that read whole files."""

from hearthside.chat.requests import ChatRequest
from hearthside.features.read_through.task import ReadThrough
from hearthside.features.summary.task import Summary

# What a drop, or the “Summarize a document” button, sends.
SUMMARIZE_FILES = ChatRequest(task=Summary())
READ_THROUGH = ReadThrough()
