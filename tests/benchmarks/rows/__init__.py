"""The rows of the benchmark, one module for each group."""
