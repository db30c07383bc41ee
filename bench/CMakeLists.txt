if(CMAKE_CROSSCOMPILING)
  add_subdirectory(mcu)
  return()
endif()

pkg_check_modules(BENCH_LIBS REQUIRED IMPORTED_TARGET pixman-1 sdl2 osmesa libpng)

file(GLOB sources CONFIGURE_DEPENDS *.c harness/*.c renderers/*.c scenes/*.c scenes/*.cpp sweep/*.c)
add_executable(weft-bench ${sources})
target_include_directories(weft-bench PRIVATE .)
target_link_libraries(weft-bench PRIVATE weft weft_imgui weft_threads PkgConfig::BENCH_LIBS m)
weft_strict(weft-bench)
