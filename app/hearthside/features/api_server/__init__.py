"""The local API, in OpenAI's protocol."""
