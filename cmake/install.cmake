# What `cmake --install` and CPack give: the core, static and shared; the ports; the command.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/weft)

# weft_install(TARGET NAME REQUIRES LIBS): a static library, as weft::NAME and a pkg-config file.
function(weft_install target name requires libs)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES
    "$<BUILD_INTERFACE:${folders}>;$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  install(DIRECTORY ${folders}/ TYPE INCLUDE FILES_MATCHING PATTERN *.h)
  install(TARGETS ${target} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE weft:: DESTINATION ${package_folder} FILE ${name}-target.cmake)

  # An archive cannot hide a name that its members share, so a copy with one member takes its place.
  set(sealed ${PROJECT_BINARY_DIR}/sealed/lib${target}.a)
  add_custom_command(OUTPUT ${sealed} DEPENDS ${target} VERBATIM
    COMMAND ${CMAKE_LINKER} -r --unique --whole-archive $<TARGET_FILE:${target}> -o ${sealed}.o
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed}.o
    COMMAND ${CMAKE_AR} rcs ${sealed} ${sealed}.o)
  add_custom_target(sealed-${target} ALL DEPENDS ${sealed})
  install(CODE "file(REMOVE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_LIBDIR}/lib${target}.a\")")
  install(FILES ${sealed} TYPE LIB)

  string(REPLACE _ - package ${target})
  file(RELATIVE_PATH to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
  configure_file(cmake/weft.pc.in ${package}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set_target_properties(weft PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(weft_shared SHARED $<TARGET_OBJECTS:weft>)
set_target_properties(weft_shared PROPERTIES
  OUTPUT_NAME weft EXPORT_NAME shared LINKER_LANGUAGE C VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_include_directories(weft_shared INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
install(TARGETS weft_shared EXPORT weft)
weft_install(weft weft "" "")

if(WEFT_TOOLS)
  weft_install(weft_threads threads weft -pthread)
  weft_install(weft_sdl sdl "weft sdl2" "")
  set(linux_requires "weft libdrm")
  if(TARGET PkgConfig::GPIOD)
    string(APPEND linux_requires " libgpiod")
  endif()
  weft_install(weft_linux linux "${linux_requires}" "")
  # A back end for Dear ImGui is compiled with its user's ImGui, so it comes as source.
  install(FILES adapters/imgui/imgui_impl_weft.cpp adapters/imgui/imgui_impl_weft.h
    DESTINATION ${CMAKE_INSTALL_DATADIR}/weft/imgui)
  set_target_properties(weft_command PROPERTIES EXPORT_NAME command)
  install(TARGETS weft_command EXPORT weft)
endif()

write_basic_package_version_file(weft-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/weft-config.cmake cmake/bake.cmake ${PROJECT_BINARY_DIR}/weft-config-version.cmake
  DESTINATION ${package_folder})
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Weft authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libsdl2-dev, libdrm-dev, libgpiod-dev, libimgui-dev")
include(CPack)
