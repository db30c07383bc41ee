# Bare-metal programs, built and run by run.sh. Each writes figures as lines of NAME VALUE.
add_library(mcu-support STATIC board.c ../scenes/art.c ../scenes/tori.c)
target_include_directories(mcu-support PUBLIC ..)
target_link_libraries(mcu-support PUBLIC weft m)
weft_strict(mcu-support)

# At these shifts an instruction takes 256 ns of the Arm board's time, or one count of minstret.
set(shift 0)
if(CMAKE_C_COMPILER MATCHES arm-none-eabi)
  set(shift 8)
endif()

foreach(program pixels frames scenes torus)
  add_executable(${program} ${program}.c)
  target_link_libraries(${program} PRIVATE mcu-support)
  weft_strict(${program})
  add_custom_target(run-${program} VERBATIM
    COMMAND timeout 60 ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>
      -icount shift=${shift}
      -chardev file,id=figures,path=${PROJECT_BINARY_DIR}/${program}.txt
      -semihosting-config chardev=figures
    DEPENDS ${program})
endforeach()

file(GLOB_RECURSE demo CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demo/*.c)
target_sources(scenes PRIVATE ${demo})
target_include_directories(scenes PRIVATE ${PROJECT_SOURCE_DIR}/demo)

# These are only weighed.
add_executable(empty empty.c)
foreach(program flash_basic flash_2d flash_3d)
  add_executable(${program} firmware.c)
  target_link_libraries(${program} PRIVATE weft)
  weft_strict(${program})
endforeach()
target_compile_definitions(flash_2d PRIVATE WITH_2D)
target_compile_definitions(flash_3d PRIVATE WITH_2D WITH_3D)
