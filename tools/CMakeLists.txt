find_package(PNG REQUIRED)
pkg_check_modules(BAKER REQUIRED IMPORTED_TARGET
  glib-2.0 libjpeg libexif freetype2 harfbuzz expat zlib libzstd assimp jansson)
find_package(meshoptimizer REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX /main\\.c$)
add_library(weft_tools STATIC ${sources})
# The baker writes the records that the core reads.
target_include_directories(weft_tools PUBLIC . ../src)
target_link_libraries(weft_tools PUBLIC weft_demo weft_linux weft_sdl weft_threads PNG::PNG PkgConfig::BAKER
  meshoptimizer::meshoptimizer m)
weft_strict(weft_tools)

add_executable(weft_command main.c)
set_target_properties(weft_command PROPERTIES OUTPUT_NAME weft)
target_link_libraries(weft_command PRIVATE weft_tools)
weft_strict(weft_command)
