# Seeded draw calls. It needs only the core, so bare metal runs it too.
add_library(weft_test_support STATIC
  random.c random_calls.c random_draws.c random_meshes.c random_textures.c
  random_views.c raw_texels.c random_cells.c random_shapes.c sample_pack.c)
target_include_directories(weft_test_support PUBLIC .)
target_link_libraries(weft_test_support PUBLIC weft)
weft_strict(weft_test_support)

file(READ ../assets/samples/version-1.weft bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT sample_pack.inc CONTENT "${bytes}\n")
target_include_directories(weft_test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
