# The bindings force llama.cpp's "common" library on and never load it. It is half of the build.
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)
