# Halves the time that llama-cpp-python takes to compile, by leaving out a library that Holdspace does not call.
# Its own build forces the option on, so a -D flag would not do. The Makefile passes this as CMAKE_PROJECT_INCLUDE.
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)
