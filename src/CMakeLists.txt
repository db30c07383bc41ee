# Every source compiles on every target, so any other build system can take them all as they are.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(weft ${sources})
add_library(weft::weft ALIAS weft)
target_include_directories(weft PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
# Packing a box's four numbers into a vector, only to take them out again, costs more than it saves.
target_compile_options(weft PRIVATE -ffunction-sections -fdata-sections -fno-tree-slp-vectorize -Wdouble-promotion)
# These come after the user's flags. With no build type there would be no optimisation at all.
target_compile_options(weft PRIVATE -fno-fast-math)
if(NOT CMAKE_C_FLAGS MATCHES -O)
  target_compile_options(weft PRIVATE $<$<CONFIG:>:-O2>)
endif()
target_compile_definitions(weft PRIVATE WEFT_BUILT_WITHOUT_CONTRACTION)
set_target_properties(weft PROPERTIES C_VISIBILITY_PRESET hidden)
weft_strict(weft)

set(WEFT_FAST_FORMAT "" CACHE STRING "Keep the fast paths of this target format alone, such as RGB565BE")
if(WEFT_FAST_FORMAT)
  target_compile_definitions(weft PRIVATE WEFT_FAST_FORMAT=WEFT_FORMAT_${WEFT_FAST_FORMAT})
endif()
