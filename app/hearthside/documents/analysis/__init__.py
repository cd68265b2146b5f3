"""Analyzes a document's text without the chat model: sentences, terms, search and grounding."""
