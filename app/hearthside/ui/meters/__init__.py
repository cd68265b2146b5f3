"""The panel beside the chat: the speed meter and the context gauge."""
