add_library(weft_test_rig STATIC rig.c rig_cases.c rig_draws.c)
target_include_directories(weft_test_rig PUBLIC .)
target_link_libraries(weft_test_rig PUBLIC weft_test_support PkgConfig::CMOCKA)
weft_strict(weft_test_rig)
