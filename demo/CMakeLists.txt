# The C files are freestanding: firmware takes them as they are, without DEMO_HAS_IMGUI.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(weft_demo STATIC ${sources} imgui.cpp)
target_include_directories(weft_demo PUBLIC .)
target_compile_definitions(weft_demo PRIVATE DEMO_HAS_IMGUI)
target_compile_options(weft_demo PRIVATE -Wdouble-promotion)
target_link_libraries(weft_demo PUBLIC weft PRIVATE weft_imgui)
weft_strict(weft_demo)
