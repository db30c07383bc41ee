# weft_bake(TARGET NAME ARGUMENT...) bakes NAME.c and NAME.h as a step of building TARGET, and adds
# them to it. The arguments are those of `weft bake`, with paths from the current source folder.
# The step runs again when any file that it read changes, such as a tileset's image.
#
# It runs WEFT_COMMAND if that is set, else this build's `weft`, else the one on the PATH.
cmake_policy(VERSION 3.20)

function(weft_bake target name)
  if(NOT WEFT_COMMAND AND TARGET weft_command AND NOT CMAKE_CROSSCOMPILING)
    set(WEFT_COMMAND weft_command)
  endif()
  if(NOT WEFT_COMMAND)
    find_program(WEFT_COMMAND weft REQUIRED)
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}-assets)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${folder}/${name}.c ${folder}/${name}.h
    COMMAND ${WEFT_COMMAND} bake ${ARGN} -o ${folder}/${name}.c --depfile ${folder}/${name}.d
    DEPENDS ${WEFT_COMMAND}
    DEPFILE ${folder}/${name}.d
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Baking ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE ${folder}/${name}.c ${folder}/${name}.h)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
