pkg_check_modules(DRM REQUIRED IMPORTED_TARGET GLOBAL libdrm>=2.4.113)
pkg_check_modules(GPIOD IMPORTED_TARGET GLOBAL libgpiod<2)
add_library(weft_linux drm.c drm_output.c fbdev.c fbdev_layout.c guard.c pin.c screen.c spi.c)
target_include_directories(weft_linux PUBLIC include)
# The offsets of dumb buffers pass 32 bits on any processor.
target_compile_definitions(weft_linux PRIVATE
  _FILE_OFFSET_BITS=64 WEFT_HAS_GPIOD_1=$<BOOL:${GPIOD_FOUND}>)
target_link_libraries(weft_linux
  PUBLIC weft PRIVATE PkgConfig::DRM $<TARGET_NAME_IF_EXISTS:PkgConfig::GPIOD>)
weft_strict(weft_linux)
