if(NOT WEFT_TOOLS)
  return()
endif()

find_package(X11 REQUIRED)
add_library(weft_test_xvfb STATIC xvfb.c)
target_include_directories(weft_test_xvfb PUBLIC .)
target_link_libraries(weft_test_xvfb PUBLIC weft X11::X11)
weft_strict(weft_test_xvfb)

weft_test(threads SOURCES threads_test.c LIBS weft_threads LABELS threads)
weft_test(sdl SOURCES sdl_test.c LIBS weft_sdl weft_test_xvfb)
