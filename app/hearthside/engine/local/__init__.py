"""The engine that runs a model in this process: decode loop, scheduler and KV cache."""
