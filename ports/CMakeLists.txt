add_subdirectory(threads)
add_subdirectory(sdl)
add_subdirectory(linux)
