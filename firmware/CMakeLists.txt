# Every scene that is written in C, on any target. DEMO_SMALL asks a scene for a smaller world.
file(GLOB_RECURSE scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demo/*.c)
add_library(firmware_show STATIC ${scenes} show.c small.c)
target_include_directories(firmware_show PUBLIC . ${PROJECT_SOURCE_DIR}/demo)
target_compile_definitions(firmware_show PRIVATE DEMO_SMALL)
target_compile_options(firmware_show PRIVATE -ffunction-sections -fdata-sections)
target_link_libraries(firmware_show PUBLIC weft)
weft_strict(firmware_show)

set(board "")
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES "-M;([a-z0-9]+)")
  set(board ${CMAKE_MATCH_1})
endif()
if(board STREQUAL microbit)
  set(settings FIRMWARE_PROGRAMME=small_programme FIRMWARE_BLOCK_BYTES=8192)
  # The toolchain gives this board more RAM than it has. Here it gets its own 16 KB.
  string(REGEX REPLACE "__ram_size=[0-9K]+,--defsym=__stack_size=[0-9K]+"
    "__ram_size=16K,--defsym=__stack_size=3K" CMAKE_EXE_LINKER_FLAGS "${CMAKE_EXE_LINKER_FLAGS}")
  # Start-up code that keeps a command line would take 1.3 KB of them.
  string(REPLACE "--crt0=semihost" "--crt0=hosted" CMAKE_EXE_LINKER_FLAGS "${CMAKE_EXE_LINKER_FLAGS}")
  string(REGEX REPLACE "sram-size=[0-9]+" "sram-size=16384"
    CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CROSSCOMPILING_EMULATOR}")
else()
  set(settings FIRMWARE_PROGRAMME=full_programme FIRMWARE_BLOCK_BYTES=262144)
endif()

function(firmware_program name)
  add_executable(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE ${settings})
  target_link_libraries(${name} PRIVATE firmware_show)
  weft_strict(${name})
endfunction()

firmware_program(firmware-record check/record.c)
add_custom_target(firmware-recording VERBATIM
  COMMAND timeout 300 ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:firmware-record>
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  DEPENDS firmware-record)

if(board)
  firmware_program(firmware main.c boards/${board}.c)
  set_target_properties(firmware PROPERTIES SUFFIX .elf)
  # For run.sh: the emulator's command line, with the UART on a pseudo-terminal.
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  string(REPLACE "-serial none" "-serial pty" emulator "${emulator}")
  file(WRITE ${PROJECT_BINARY_DIR}/emulator.txt "${emulator}\n")
elseif(NOT CMAKE_CROSSCOMPILING)
  file(GLOB simulator ${PROJECT_SOURCE_DIR}/tools/simulator/*.c)
  firmware_program(firmware-compare check/compare.c ${simulator})
  target_include_directories(firmware-compare PRIVATE ${PROJECT_SOURCE_DIR}/tools)
endif()
