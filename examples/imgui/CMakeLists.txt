add_executable(example-imgui main.cpp sdl_input.cpp)
target_link_libraries(example-imgui PRIVATE weft_imgui weft_sdl)
weft_strict(example-imgui)
