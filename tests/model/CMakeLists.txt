add_library(weft_test_model STATIC blend.c cells.c draws.c sample.c shapes.c)
target_include_directories(weft_test_model PUBLIC .)
target_link_libraries(weft_test_model PUBLIC weft_test_support PRIVATE m)
weft_strict(weft_test_model)

weft_test(model SOURCES test_model.c LIBS weft_test_model weft_test_rig)
target_include_directories(weft_test_model PRIVATE ../../src) # for the built-in font's picture
