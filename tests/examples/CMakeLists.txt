if(NOT WEFT_TOOLS)
  return()
endif()

weft_test(examples SOURCES examples_test.c LIBS coin_hop weft_test_shell weft_test_xvfb)
add_dependencies(test-examples example-first-frame example-own-display example-game)
