# Seeded draw calls. It needs only the core, so bare metal runs it too.
add_library(weft_test_support STATIC
  random.c random_calls.c random_draws.c random_meshes.c random_textures.c
  random_views.c raw_texels.c)
target_include_directories(weft_test_support PUBLIC .)
target_link_libraries(weft_test_support PUBLIC weft)
weft_strict(weft_test_support)
