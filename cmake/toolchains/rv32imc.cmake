include(${CMAKE_CURRENT_LIST_DIR}/../bare-metal.cmake)
weft_bare_metal(
  COMPILER riscv64-unknown-elf-gcc
  FLAGS "-march=rv32imc -mabi=ilp32"
  FLASH 0x80000000 2M
  RAM 0x80200000 2M
  STACK 32K
  QEMU qemu-system-riscv32 -M virt -bios none)
