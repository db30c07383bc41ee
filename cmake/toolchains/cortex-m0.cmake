include(${CMAKE_CURRENT_LIST_DIR}/../bare-metal.cmake)
weft_bare_metal(
  COMPILER arm-none-eabi-gcc
  FLAGS "-mcpu=cortex-m0"
  FLASH 0 256K
  RAM 0x20000000 16K
  STACK 4K
  QEMU qemu-system-arm -M microbit)
