# The build for size, which has fewer fast paths.
include(${CMAKE_CURRENT_LIST_DIR}/cortex-m4f.cmake)
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "Build type")
set(WEFT_FAST_FORMAT RGB565BE CACHE STRING "The display's format")
