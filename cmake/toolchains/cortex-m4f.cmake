include(${CMAKE_CURRENT_LIST_DIR}/../bare-metal.cmake)
weft_bare_metal(
  COMPILER arm-none-eabi-gcc
  FLAGS "-mcpu=cortex-m4 -mfloat-abi=hard"
  FLASH 0 4M
  RAM 0x20000000 4M
  STACK 32K
  QEMU qemu-system-arm -M mps2-an386)
