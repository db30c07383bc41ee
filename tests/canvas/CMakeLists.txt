foreach(name IN ITEMS bad_draws huge large_draws memory mesh_pieces rgb565 rules shortcuts starved status surfaces textures)
  weft_test(${name} SOURCES test_${name}.c LIBS weft_test_rig m)
endforeach()
