if(NOT WEFT_TOOLS)
  return()
endif()

# Their devices are files in a scratch folder, and the tests answer the calls made on them.
weft_test(fbdev SOURCES fbdev_test.c LIBS weft_linux weft_test_shell)
weft_test(command-display SOURCES command_test.c LIBS weft_test_shell)
if(TARGET PkgConfig::GPIOD)
  weft_test(spidev SOURCES spidev_test.c LIBS weft_linux weft_test_shell weft_test_panel)
  target_link_options(test-spidev PRIVATE LINKER:--wrap=ioctl,--wrap=nanosleep)
endif()
target_link_options(test-fbdev PRIVATE LINKER:--wrap=ioctl)
