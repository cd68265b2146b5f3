"""The bindings to llama.cpp, with no policy of their own."""
