"""Inference: turns a prompt into a reply, with a model in this process or on a server."""
