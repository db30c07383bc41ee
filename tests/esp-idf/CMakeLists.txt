# The port and its example, built on the host. Each ESP-IDF header that they name is fake_idf.h.
set(port ${PROJECT_SOURCE_DIR}/ports/esp-idf)
foreach(header driver/gpio driver/ledc driver/spi_master esp_attr esp_heap_caps esp_lcd_io_spi
    esp_lcd_panel_io esp_log esp_timer freertos/FreeRTOS freertos/semphr freertos/task)
  file(CONFIGURE OUTPUT idf/${header}.h CONTENT "#include <fake_idf.h>\n")
endforeach()

find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS ${port}/*.c)
add_library(weft_test_esp STATIC ${sources} fake_system.c fake_devices.c)
target_include_directories(weft_test_esp PUBLIC . ${port}/include ${CMAKE_CURRENT_BINARY_DIR}/idf)
target_link_libraries(weft_test_esp PUBLIC weft_test_panel Threads::Threads)
weft_strict(weft_test_esp)
weft_test(esp-idf SOURCES port_test.c LIBS weft_test_esp LABELS threads)

add_library(weft_esp_example OBJECT ${port}/example/main/main.c)
target_include_directories(weft_esp_example PRIVATE ${PROJECT_SOURCE_DIR}/demo)
target_link_libraries(weft_esp_example PRIVATE weft_test_esp)
weft_strict(weft_esp_example)
