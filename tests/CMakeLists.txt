# A cross build has no cmocka: it runs the checksum alone.
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(support)
  add_subdirectory(checksum)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_custom_target(tests-threads)

# weft_test(NAME SOURCES ... [LIBS ...] [LABELS ...]) makes the cmocka program test-NAME, and the
# test NAME. CI runs the tests labelled `threads` under the thread sanitizer too.
function(weft_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBS;LABELS")
  add_executable(test-${name} ${arg_SOURCES})
  target_link_libraries(test-${name} PRIVATE weft PkgConfig::CMOCKA ${arg_LIBS})
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  weft_strict(test-${name})
  add_test(NAME ${name} COMMAND test-${name})
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 300)
  if("threads" IN_LIST arg_LABELS)
    add_dependencies(tests-threads test-${name})
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
