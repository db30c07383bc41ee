add_subdirectory(threads)
add_subdirectory(sdl)
