weft_test(imgui SOURCES imgui_test.cpp LIBS weft_imgui)

if(TARGET example-imgui)
  weft_test(example-imgui SOURCES example_test.c LIBS weft_test_shell weft_test_xvfb)
  target_compile_definitions(test-example-imgui PRIVATE "EXAMPLE=\"$<TARGET_FILE:example-imgui>\"")
  add_dependencies(test-example-imgui example-imgui)
endif()
