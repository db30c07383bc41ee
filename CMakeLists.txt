if(ESP_PLATFORM)
  include(${CMAKE_CURRENT_LIST_DIR}/ports/esp-idf/component.cmake)
  return()
endif()

cmake_minimum_required(VERSION 3.20)
project(weft VERSION 0.1.0 LANGUAGES C)

# A project that includes Weft gets the core alone, and needs no other package.
set(WEFT_OWN_BUILD OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(WEFT_OWN_BUILD ON)
endif()
option(WEFT_TOOLS "Build the ports, the adapters, the demo and the weft command" ${WEFT_OWN_BUILD})
option(WEFT_TESTS "Build the tests" OFF)
option(WEFT_BENCH "Build the benchmarks" OFF)
option(WEFT_FIRMWARE "Build the demo as firmware, and what checks it" OFF)
option(WEFT_WERROR "Treat warnings as errors" OFF)

if(WEFT_OWN_BUILD)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_C_FLAGS_RELEASE "-O2")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)

# The warnings that every source target of this project is held to.
function(weft_strict target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Wvla -ffp-contract=off
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${WEFT_WERROR}>:-Werror>)
endfunction()

add_subdirectory(src)

if(WEFT_TOOLS)
  enable_language(CXX)
  find_package(PkgConfig REQUIRED)
  add_subdirectory(ports)
  add_subdirectory(adapters)
  add_subdirectory(demo)
  add_subdirectory(tools)
endif()
if(WEFT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WEFT_FIRMWARE)
  add_subdirectory(firmware)
endif()
if(WEFT_BENCH)
  add_subdirectory(bench)
endif()
