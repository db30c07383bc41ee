# What the bare-metal toolchains share: picolibc, with output and exit codes through semihosting.
function(weft_bare_metal)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "COMPILER;FLAGS;STACK" "FLASH;RAM;QEMU")
  list(GET arg_FLASH 0 flash)
  list(GET arg_FLASH 1 flash_size)
  list(GET arg_RAM 0 ram)
  list(GET arg_RAM 1 ram_size)
  set(CMAKE_SYSTEM_NAME Generic PARENT_SCOPE)
  set(CMAKE_C_COMPILER ${arg_COMPILER} PARENT_SCOPE)
  set(CMAKE_C_FLAGS_INIT "${arg_FLAGS} --specs=picolibc.specs" PARENT_SCOPE)
  set(CMAKE_EXE_LINKER_FLAGS_INIT "--oslib=semihost --crt0=semihost -Wl,--gc-sections \
-Wl,--defsym=__flash=${flash},--defsym=__flash_size=${flash_size} \
-Wl,--defsym=__ram=${ram},--defsym=__ram_size=${ram_size},--defsym=__stack_size=${arg_STACK}"
    PARENT_SCOPE)
  set(CMAKE_CROSSCOMPILING_EMULATOR
    ${arg_QEMU} -nographic -monitor none -serial none -semihosting -kernel PARENT_SCOPE)
endfunction()
