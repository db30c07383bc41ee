# The board faults on unaligned loads, as the core does. Its RAM is raised to about an RP2040's.
include(${CMAKE_CURRENT_LIST_DIR}/../bare-metal.cmake)
weft_bare_metal(
  COMPILER arm-none-eabi-gcc
  FLAGS "-mcpu=cortex-m0"
  FLASH 0 256K
  RAM 0x20000000 256K
  STACK 32K
  QEMU qemu-system-arm -M microbit -global nrf51-soc.sram-size=262144)
