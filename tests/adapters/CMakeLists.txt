weft_test(imgui SOURCES imgui_test.cpp LIBS weft_imgui)
