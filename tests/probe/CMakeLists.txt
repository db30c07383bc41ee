add_library(weft_test_device STATIC device.c)
target_link_libraries(weft_test_device PUBLIC weft_test_support PkgConfig::CMOCKA)
weft_strict(weft_test_device)

weft_test(probe SOURCES probe_test.c LIBS weft_test_device)
if(WEFT_TOOLS)
  weft_test(command-device SOURCES client_test.c LIBS weft_test_device weft_test_shell)
endif()
