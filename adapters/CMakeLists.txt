pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui)

add_library(weft_imgui STATIC imgui/imgui_impl_weft.cpp)
target_include_directories(weft_imgui PUBLIC imgui)
target_link_libraries(weft_imgui PUBLIC weft PkgConfig::IMGUI)
weft_strict(weft_imgui)
