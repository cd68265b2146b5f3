"""The request that a drop, or the “Summarize a document” button, sends."""

from hearthside.chat.requests import ChatRequest
from hearthside.features.summary.task import Summary

SUMMARIZE_FILES = ChatRequest(task=Summary())
