add_subdirectory(threads)
