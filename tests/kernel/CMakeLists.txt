# scripts/kernel-test.sh runs these. ctest does not, since they need a kernel.
if(NOT WEFT_TOOLS)
  return()
endif()

add_executable(kernel-guest guest.c frames.c)
target_link_libraries(kernel-guest PRIVATE weft_linux)
weft_strict(kernel-guest)

add_executable(kernel-test kernel_test.c machine.c frames.c)
target_link_libraries(kernel-test PRIVATE weft PkgConfig::CMOCKA)
weft_strict(kernel-test)

set_target_properties(kernel-guest kernel-test PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
