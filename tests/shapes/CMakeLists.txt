foreach(name IN ITEMS coverage shapes particles)
  weft_test(${name} SOURCES test_${name}.c LIBS weft_test_rig m)
endforeach()
