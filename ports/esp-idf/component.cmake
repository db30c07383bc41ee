# The repository as an ESP-IDF component.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
file(GLOB_RECURSE core ${root}/src/*.c)
file(GLOB port ${CMAKE_CURRENT_LIST_DIR}/*.c)
idf_component_register(
  SRCS ${core} ${port}
  INCLUDE_DIRS include ports/esp-idf/include
  PRIV_INCLUDE_DIRS src
  REQUIRES esp_lcd esp_driver_spi esp_driver_ledc
  PRIV_REQUIRES esp_driver_gpio esp_timer)

# ESP-IDF builds at -Og unless it is told otherwise.
target_compile_options(${COMPONENT_LIB} PRIVATE -O2 -ffp-contract=off)
target_compile_definitions(${COMPONENT_LIB} PRIVATE WEFT_BUILT_WITHOUT_CONTRACTION)
