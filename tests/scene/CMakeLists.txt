foreach(name IN ITEMS camera content tree)
  weft_test(scene-${name} SOURCES test_${name}.c LIBS weft_test_rig m)
endforeach()
